import { kingsCorner, palace, seededRandom } from "cardshed";
import { probesFor } from "../../src/testing/probes";
import { forAll, moveOf, thrownBy, trials, walk, withHands } from "./games";
import { withChaos } from "./variants";

const unreadable = {
  get type() {
    throw new Error("read");
  },
};

function junkFor(state) {
  const [type, player] = ["play", state.turn];
  const played = (card) =>
    state.game === "palace" ? { type, player, cards: [card] } : { type, player, card, to: "N" };
  return [
    null,
    unreadable,
    { type: "dance" },
    { type },
    { type, player, card: "2C" },
    { type, player, cards: [] },
    played("10h"),
    played("??"),
    { ...played("2C"), choice: 1 },
    { type: "flip", player },
    { type: "movePile", player, from: "N", to: "N" },
    {
      type,
      player,
      cards: state.players[player].hand.slice(0, 1).flatMap((card) => [card, card, card, card]),
    },
  ];
}

/** A refusal of each kind, and an event of each form, that random games and junk moves lead to. */
export function refusalsAndEvents(plain) {
  const [refusals, events] = [new Map(), new Map()];
  const note = (check) => check.reason && refusals.set(check.reason.kind, check);
  for (const [game, runs] of [
    [plain, 25],
    [withChaos(plain), 4],
  ]) {
    forAll(trials(game, game === plain ? {} : { handSize: 2 }), runs, (trial) => {
      const random = seededRandom(trial.deal.seed);
      for (const [i, { before, move, after, events: told }] of [
        ...walk(game, trial, game === plain ? 400 : 80),
      ].entries()) {
        for (const event of game.eventsFor(told, i % 2))
          events.set(
            `${Object.keys(event)} ${event.type} ${event.ending ?? event.from ?? (event.moved && event.detail)}`,
            event,
          );
        const probes = [
          ...probesFor(before, move.player, random),
          ...(i < 5 ? [...junkFor(before), ...probesFor(before, 0, random)] : []),
        ];
        for (const probe of [...probes, { ...move, choice: undefined }, { ...move, choice: "a" }])
          note(game.checkMove(before, probe));
        note(game.checkMove(after, move));
        if (game !== plain)
          for (const probe of plain.legalMoves({ ...before, variants: [], variantData: {} }).slice(0, 3))
            note(game.checkMove(before, probe));
        if (i === 0)
          for (const viewer of [null, 0, 1]) note(game.checkMove(game.viewFor(before, viewer), move));
      }
    });
  }
  const { state, events: resigning } = plain.resign(withHands(plain, ["5H", "6H", "7H"]), 0);
  note(thrownBy(() => plain.resign(state, 0)));
  note(thrownBy(() => plain.resign(plain.deal({ players: 3, emptySeats: [0], seed: 1 }), 0)));
  const explaining = plain.withVariants({ name: "explaining", explain: () => "because" });
  const piles = plain === palace ? { pile: ["KC"] } : { piles: { N: ["KC"] } };
  const misfit = moveOf(plain, plain === palace ? "0 play 5H" : "0 play 5H N");
  note(explaining.checkMove(withHands(explaining, ["5H", "6H"], piles), misfit));
  if (plain === kingsCorner)
    note(plain.checkMove(withHands(plain, ["5H", "6H"], { idleTurns: 2 }), moveOf(plain, "0 endTurn")));
  if (plain === palace)
    note(
      plain.checkMove(
        plain.fromPosition({
          players: [{ faceUp: ["5H"] }, { hand: ["6H"] }],
          pile: ["KC"],
          rules: { takeFaceUp: true },
        }),
        moveOf(plain, "0 pickUp"),
      ),
    );
  return { refusals: [...refusals.values()], events: [...events.values(), ...resigning] };
}
