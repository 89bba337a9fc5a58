import { palace, transfers } from "cardshed";
import { expect, test } from "vitest";
import { animations } from "../support/animate";
import {
  cases,
  expectError,
  forAll,
  GAMES,
  moveOf,
  trials,
  viaJson,
  viewersOf,
  walk,
  withHands,
} from "../support/games";
import { EXAMPLES } from "../support/variants";

test.each([
  ...GAMES.map((game) => ({ name: game.id, game, rules: {}, runs: cases(5, 40) })),
  ...EXAMPLES.map((example) => ({ ...example, runs: cases(1, 3) })),
])("under $name, the transfers take every seat's old view to its new one", ({ game, rules, runs }) => {
  forAll(trials(game, rules), runs, (trial) => {
    for (const moment of walk(game, trial, 200)) {
      for (const viewer of viewersOf(moment.before)) {
        const [animated, shown] = animations(game, moment, viewer);
        if (animated !== shown) expect(JSON.parse(animated)).toEqual(JSON.parse(shown));
      }
    }
  });
});

test.each(GAMES)("the events of a whole game of $id can be given at once", (game) => {
  const moments = [...walk(game, { deal: { players: 3, seed: 1, rules: game.presets.pagat } })];
  const whole = {
    before: moments[0].before,
    after: moments.at(-1).after,
    events: moments.flatMap(({ events }) => events),
  };
  const [animated, shown] = animations(game, whole, 1);
  expect(animated).toBe(shown);
});

test("each card is named as the viewer saw it, and what is not a view or its own events is refused", () => {
  const state = withHands(palace, ["TH 5H 6H", "9C"], { pile: ["9D"], stock: ["3C"] });
  const { events } = palace.step(state, moveOf(palace, "0 play TH"));
  const [view, safe] = [palace.viewFor(state, 1), palace.eventsFor(events, 1)];
  const [hand, pile, burned] = [{ zone: "hand", player: 0 }, { zone: "pile" }, { zone: "burned" }];
  expect(transfers(viaJson(view), viaJson(safe))).toEqual([
    { card: "TH", from: hand, to: pile },
    { card: "9D", from: pile, to: burned },
    { card: "TH", from: pile, to: burned },
    { card: "??", from: { zone: "stock" }, to: hand },
  ]);
  expectError(() => transfers(state, safe), "invalid-state", "viewFor");
  for (const wrong of [events, palace.eventsFor(events, 0)])
    expectError(() => transfers(view, wrong), "invalid-options", "eventsFor");
  expectError(
    () => transfers(view, [{ type: "burned", player: 0, viewer: 1 }]),
    "invalid-options",
    "events.0.cards is missing",
  );
});
