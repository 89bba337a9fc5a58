// The turn rules, stated again from the rules of play. Nothing here uses the engine's code or its events.
import { kingsCorner, palace } from "cardshed";
import { expect, test } from "vitest";
import { forAll, trials, walk } from "../../support/games";

const holdsCards = ({ hand, faceUp, faceDown }) => [...hand, ...faceUp, ...faceDown].some(Boolean);

function palaceStarter(dealt, arranged) {
  const { rules, dealer, players } = dealt;
  const seats = players.map((_, i) => (dealer + 1 + i) % players.length);
  if (rules.starter === "dealerLeft") return seats[0];
  const isLast = (rank) => rules.starterSkipsWild && rules.specials[rank].includes("wild");
  const ranks = [..."3456789TJQKA2X"];
  for (const rank of [...ranks.filter((each) => !isLast(each)), ...ranks.filter(isLast)]) {
    for (let slot = 0; rules.starter === "firstDealt" && slot < rules.tableSize; slot++) {
      const shown = seats.find((seat) => players[seat].faceUp[slot]?.[0] === rank);
      if (shown !== undefined) return shown;
    }
    const hands = rules.starter === "firstDealt" ? players : arranged.players;
    const holder = seats.find((seat) => hands[seat].hand.some((card) => card[0] === rank));
    if (holder !== undefined) return holder;
  }
}

function palaceNextSeat(before, move, after) {
  const { player } = move;
  const seats = after.players.length;
  const burned = after.burned.length > before.burned.length;
  const played = after.pile.slice(before.pile.length);
  const has = (effect) => played.length > 0 && before.rules.specials[played[0][0]].includes(effect);
  const direction = before.direction * (has("reverse") ? (-1) ** played.length : 1);
  const round = after.players
    .map((_, i) => (player + (i + 1) * direction + seats) % seats)
    .filter((seat) => holdsCards(after.players[seat]));
  if (burned || has("again")) return round.includes(player) ? player : round[0];
  const skips = has("skip") ? Math.min(played.length, round.filter((seat) => seat !== player).length) : 0;
  return round[skips % round.length];
}

test("Palace turns advance correctly", () => {
  forAll(trials(palace), 150, (trial) => {
    const dealt = palace.deal(trial.deal);
    const waiting = new Set(dealt.rules.setup === "none" ? [] : dealt.players.keys());
    if (waiting.size === 0) expect(palace.toAct(dealt)).toEqual([palaceStarter(dealt, dealt)]);
    for (const { before, move, after } of walk(palace, trial, 600)) {
      const holders = after.players.filter(holdsCards).length;
      const won = after.rules.playOn ? holders === 1 : holders < after.players.length;
      let wanted = [];
      if (waiting.delete(move.player))
        wanted = waiting.size > 0 ? [...waiting] : [palaceStarter(dealt, after)];
      else if (!won && after.ending !== "stalemate") wanted = [palaceNextSeat(before, move, after)];
      expect(palace.toAct(after), `after ${move.player} ${palace.formatMove(move)}`).toEqual(wanted);
    }
  });
});

test("out of turn, a Palace seat has a move just when its cards can bring a run on the pile to a burn", () => {
  let chances = 0;
  forAll(trials(palace, { jumpIn: true }), 40, (trial) => {
    for (const { before } of walk(palace, trial, 300)) {
      if (before.phase !== "play") continue;
      const { rules, pile, stock } = before;
      const isClear = (card) => rules.specials[card[0]].includes("transparent");
      const canJump = ({ hand, faceUp }) =>
        (hand.length > 0 ? hand : faceUp.filter(Boolean)).some((card) => {
          const alike = (cards) => cards.filter((other) => other?.[0] === card[0]).length;
          const counted =
            rules.burnThroughTransparent && !isClear(card) ? pile.filter((other) => !isClear(other)) : pile;
          const run = counted.length - 1 - counted.findLastIndex((other) => other[0] !== card[0]);
          const withFaceUp =
            hand.length === 0 || (rules.joinFaceUp && stock.length === 0 && alike(hand) === hand.length);
          return (
            rules.fourBurns &&
            run > 0 &&
            run + alike(hand) + (withFaceUp ? alike(faceUp) : 0) >= rules.burnCount
          );
        });
      const others = [...before.players.keys()].filter(
        (seat) => seat !== before.turn && canJump(before.players[seat]),
      );
      chances += others.length;
      expect([...new Set(palace.legalMoves(before).map(({ player }) => player))]).toEqual([
        before.turn,
        ...others,
      ]);
    }
  });
  expect(chances).toBeGreaterThan(100);
});

test("Palace ends in a stalemate just when the moves without progress run out", () => {
  const untouched = ({ stock, burned, players }) =>
    JSON.stringify([
      stock,
      burned,
      players.map((player) => [player.faceUp, player.faceDown, holdsCards(player)]),
    ]);
  forAll(trials(palace), 60, (trial) => {
    let idle = 0;
    for (const { before, after } of walk(palace, trial, 600)) {
      if (before.phase === "arrange") continue;
      idle = untouched(before) === untouched(after) ? idle + 1 : 0;
      expect([after.movesSinceProgress, after.ending === "stalemate"]).toEqual([
        idle,
        idle === after.rules.stalemateAfter,
      ]);
    }
  });
});

test("Kings Corner turns advance correctly", () => {
  forAll(trials(kingsCorner), 150, (trial) => {
    const { players, dealer, rules } = trial.deal;
    let seat = (dealer + 1) % players;
    let busy = rules.draw === "start" && 52 * (rules.decks ?? 1) > players * (rules.handSize ?? 7) + 4;
    let idle = 0;
    for (const { before, move, after } of walk(kingsCorner, trial)) {
      expect(kingsCorner.toAct(before), `before ${kingsCorner.formatMove(move)}`).toEqual([seat]);
      let over = after.players[seat].hand.length === 0;
      if (move.type === "endTurn") {
        const draws = before.stock.length > 0;
        idle = busy || (draws && rules.draw !== "start") ? 0 : idle + 1;
        over = idle === (rules.idleLap === "ends" ? players : 2 * players);
        busy = draws && rules.draw === "start";
        seat = (seat + 1) % players;
      } else {
        busy = true;
      }
      expect(after.phase).toBe(over ? "over" : "play");
    }
  });
});
