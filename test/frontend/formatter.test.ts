import { createFormatter, formatCard, kingsCorner, palace } from "cardshed";
import { describe, expect, test } from "vitest";
import { partsOf } from "../../src/core/parts";
import { expectError, moveOf, thrownBy, viaJson, withHands } from "../support/games";
import { refusalsAndEvents } from "../support/refusals";

describe.each([
  [palace, ["not-a-spot"]],
  [kingsCorner, ["no-cards-named", "not-a-card-list", "not-a-slot"]],
])("%#", (game, otherGamesKinds) => {
  const { refusals, events } = refusalsAndEvents(game);
  const linesBy = ({ refusal, event }) => [...refusals.map(refusal), ...events.map(event)];
  const keys = Object.keys(partsOf(game).engine.messages).sort();

  test("every entry of the catalogue is used, and all English comes from it", () => {
    const used = new Set([
      "seat",
      ...otherGamesKinds,
      ...refusals.map(({ reason }) => reason.kind),
      ...events.map(({ type }) => type),
    ]);
    expect([...used].sort()).toEqual(keys);
    expect(linesBy(createFormatter(game))).toEqual([
      ...refusals.map(({ message }) => message),
      ...events.map(game.formatEvent),
    ]);
  });

  test("a reason is plain JSON, and no message for a player names an option or a slot's number", () => {
    for (const { reason, code, message } of refusals) {
      expect(viaJson(reason)).toStrictEqual(reason);
      if (code !== "malformed-move") expect(message).not.toMatch(/rules\.|slot|undefined/i);
    }
  });
});

test("cards and names are written as asked, and English fills the gaps", () => {
  const state = withHands(palace, ["5H 4S", "6H"], { pile: ["TC", "JD"] });
  const format = createFormatter(palace, {
    card: formatCard,
    names: ["You"],
    messages: { turnBegan: ({ player }, { name }) => `${name(player)}!`, "no-pile": undefined },
  });
  const move = moveOf(palace, "0 play 5H");
  const refused = [viaJson(palace.checkMove(state, move)), thrownBy(() => palace.applyMove(state, move))];
  expect(refused.map(format.refusal)).toEqual(Array(2).fill("5♥ does not fit on J♦: play a jack or higher"));
  expect(palace.step(state, moveOf(palace, "0 pickUp")).events.map(format.event)).toEqual([
    "You picked up 2 cards",
    "Seat 1!",
  ]);
  expect(
    [{ message: "Old" }, { message: "New", reason: { kind: "from-a-later-release" } }].map(format.refusal),
  ).toEqual(["Old", "New"]);
});

test("bad options and arguments are refused", () => {
  for (const [field, value] of Object.entries({
    messages: { played: 1 },
    card: "♥",
    names: "You",
    language: "de",
  })) {
    expectError(() => createFormatter(palace, { [field]: value }), "invalid-options", `options.${field}`);
  }
  const { refusal, event } = createFormatter(palace);
  for (const junk of [null, { ok: true }, { reason: { kind: "too-low" } }])
    expectError(() => refusal(junk), "invalid-options", "refusal");
  for (const type of ["seat", "game-over", "toString"])
    expectError(() => event({ type }), "invalid-options", "event");
});

test("an error from a caller's function passes through", () => {
  const mine = new RangeError("mine");
  const card = () => {
    throw mine;
  };
  expect(thrownBy(() => createFormatter(palace, { card }).event({ type: "turnedUp", card: "5H" }))).toBe(
    mine,
  );
});
