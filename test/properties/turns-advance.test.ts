// After every move, the right player is to act. The rules are stated here again, without the engine's code or events.
import { kingsCorner, palace } from "cardshed";
import { describe, expect, test } from "vitest";
import { cases, forAll, trials, walk } from "../support/games";

const LOW_TO_HIGH = [..."3456789TJQKA2X"];

const rankOf = (card) => card?.[0];
const holdsCards = ({ hand, faceUp, faceDown }) => [...hand, ...faceUp, ...faceDown].some(Boolean);
const hasEffect = (rules, rank, effect) => rules.specials[rank].includes(effect);

/** Every seat in the order of play, starting after `seat` and ending with it. */
const seatsAfter = (seat, { players }, direction = 1) =>
  players.map((_, i) => (seat + (i + 1) * direction + players.length) % players.length);

/** Who plays first in Palace, given the state as it was dealt and the state once everyone has arranged. */
function starter(dealt, arranged) {
  const { rules } = dealt;
  const seats = seatsAfter(dealt.dealer, dealt);
  if (rules.starter === "dealerLeft") return seats[0];
  if (rules.starter === "dealerRight") return seats.at(-2);

  const countsLast = (rank) => rules.starterSkipsWild && hasEffect(rules, rank, "wild");
  const ranks = [...LOW_TO_HIGH.filter((rank) => !countsLast(rank)), ...LOW_TO_HIGH.filter(countsLast)];
  const inHands = ({ players }) =>
    seats.flatMap((seat) => players[seat].hand.map((card) => ({ seat, card })));
  const faceUpAsDealt = Array.from({ length: rules.tableSize }).flatMap((_, slot) =>
    seats.map((seat) => ({ seat, card: dealt.players[seat].faceUp[slot] })),
  );
  const candidates =
    rules.starter === "firstDealt" ? [...faceUpAsDealt, ...inHands(dealt)] : inHands(arranged);
  const lowest = ranks.find((rank) => candidates.some(({ card }) => rankOf(card) === rank));
  return candidates.find(({ card }) => rankOf(card) === lowest).seat;
}

/** Who plays after a move in Palace, if the game goes on. */
function nextPlayer({ before, move: { player }, after }) {
  const played = after.pile.slice(before.pile.length);
  const triggers = (effect) => played.length > 0 && hasEffect(before.rules, rankOf(played[0]), effect);
  const reverses = triggers("reverse") && played.length % 2 === 1;
  const direction = reverses ? -before.direction : before.direction;
  const stillIn = seatsAfter(player, after, direction).filter((seat) => holdsCards(after.players[seat]));

  const playsAgain = after.burned.length > before.burned.length || triggers("again");
  if (playsAgain) return stillIn.includes(player) ? player : stillIn[0];

  const opponents = stillIn.filter((seat) => seat !== player).length;
  const skipped = triggers("skip") ? Math.min(played.length, opponents) : 0;
  return stillIn[skipped % stillIn.length];
}

function isOver({ players, rules, ending }) {
  const stillIn = players.filter(holdsCards).length;
  return ending === "stalemate" || (rules.playOn ? stillIn === 1 : stillIn < players.length);
}

/** Whether a player has enough cards of the rank on top of the pile to burn it. */
function canCompleteBurn({ rules, pile, stock }, { hand, faceUp }) {
  const isTransparent = (card) => hasEffect(rules, rankOf(card), "transparent");
  const playable = hand.length > 0 ? hand : faceUp.filter(Boolean);
  const completesBurn = (card) => {
    const matches = (other) => rankOf(other) === rankOf(card);
    const looksThrough = rules.burnThroughTransparent && !isTransparent(card);
    const counted = looksThrough ? pile.filter((other) => !isTransparent(other)) : pile;
    const onPile = counted.length - 1 - counted.findLastIndex((other) => !matches(other));
    const addsFaceUp = hand.length === 0 || (rules.joinFaceUp && stock.length === 0 && hand.every(matches));
    const held = [...hand, ...(addsFaceUp ? faceUp : [])].filter(matches).length;
    return onPile > 0 && onPile + held >= rules.burnCount;
  };
  return rules.fourBurns && playable.some(completesBurn);
}

describe("Palace", () => {
  test("turns advance correctly", () => {
    forAll(trials(palace), cases(40, 400), (trial) => {
      const dealt = palace.deal(trial.deal);
      const arranges = dealt.rules.setup !== "none" && dealt.rules.tableSize > 0;
      const yetToArrange = new Set(arranges ? dealt.players.keys() : []);
      const firstToAct = (state) => (yetToArrange.size > 0 ? [...yetToArrange] : [starter(dealt, state)]);
      expect(palace.toAct(dealt), "after the deal").toEqual(firstToAct(dealt));

      for (const step of walk(palace, trial, 600)) {
        const { move, after } = step;
        const toAct = expect(palace.toAct(after), `after ${move.player} ${palace.formatMove(move)}`);
        if (yetToArrange.delete(move.player)) toAct.toEqual(firstToAct(after));
        else if (isOver(after)) toAct.toEqual([]);
        else toAct.toEqual([nextPlayer(step)]);
      }
    });
  });

  test("a player can jump in exactly when their cards would burn the pile", () => {
    let chances = 0;
    forAll(trials(palace, { jumpIn: true }), cases(15, 120), (trial) => {
      for (const { before: state } of walk(palace, trial, 300)) {
        if (state.phase !== "play") continue;
        const others = [...state.players.keys()].filter((seat) => seat !== state.turn);
        const jumpers = others.filter((seat) => canCompleteBurn(state, state.players[seat]));
        const withMoves = new Set(palace.legalMoves(state).map(({ player }) => player));
        expect([...withMoves]).toEqual([state.turn, ...jumpers]);
        chances += jumpers.length;
      }
    });
    if (cases(false, true)) expect(chances).toBeGreaterThan(100);
  });

  test("the game ends in a stalemate exactly when the moves without progress run out", () => {
    // A move makes progress if it changes any of these.
    const progress = ({ stock, burned, players }) =>
      JSON.stringify([
        stock,
        burned,
        players.map((player) => [player.faceUp, player.faceDown, holdsCards(player)]),
      ]);
    forAll(trials(palace), cases(12, 120), (trial) => {
      let idleMoves = 0;
      for (const { before, after } of walk(palace, trial, 600)) {
        if (before.phase === "arrange") continue;
        idleMoves = progress(before) === progress(after) ? idleMoves + 1 : 0;
        expect(after.movesSinceProgress).toBe(idleMoves);
        expect(after.ending === "stalemate").toBe(idleMoves === after.rules.stalemateAfter);
      }
    });
  });
});

describe("Kings Corner", () => {
  test("turns advance correctly", () => {
    forAll(trials(kingsCorner), cases(40, 400), (trial) => {
      const { players, dealer, rules } = trial.deal;
      const drawsAtStart = rules.draw === "start";
      const dealLeavesStock = 52 * (rules.decks ?? 1) > players * (rules.handSize ?? 7) + 4;
      // A turn is idle if its player neither draws nor moves a card. Enough of them in a row end the game.
      const idleLimit = rules.idleLap === "ends" ? players : 2 * players;
      let idleTurns = 0;
      let seat = (dealer + 1) % players;
      let hasActed = drawsAtStart && dealLeavesStock;

      for (const { before, move, after } of walk(kingsCorner, trial)) {
        expect(kingsCorner.toAct(before), `before ${kingsCorner.formatMove(move)}`).toEqual([seat]);
        if (move.type === "endTurn") {
          const hasStock = before.stock.length > 0;
          const drawsNow = hasStock && !drawsAtStart;
          idleTurns = hasActed || drawsNow ? 0 : idleTurns + 1;
          expect(after.phase).toBe(idleTurns === idleLimit ? "over" : "play");
          seat = (seat + 1) % players;
          hasActed = hasStock && drawsAtStart;
        } else {
          expect(after.phase).toBe(after.players[seat].hand.length === 0 ? "over" : "play");
          hasActed = true;
        }
      }
    });
  });
});
