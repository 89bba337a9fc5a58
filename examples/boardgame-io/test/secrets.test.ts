import type { LongFormMove } from "boardgame.io";
import { type Game, type GameTypes, kingsCorner, type Palace, palace, type Variant } from "cardshed";
import { type Bot, kingsCornerBots, palaceBots } from "cardshed/bots";
import { describe, expect, test } from "vitest";
import { type Adapted, toBoardGame } from "../src/adapter";
import { gameOf, type HouseRules } from "../src/setup";
import { audit } from "./wire";

async function expectSound<G extends GameTypes>(
  game: Game<G>,
  bot: Bot<G>,
  rules?: G["options"],
  variants?: HouseRules<G>["variants"],
) {
  const { leaks, kinds, spectator, truth } = await audit(game, bot, { rules, variants });
  expect(leaks).toEqual([]);
  expect(kinds).toEqual(new Set(["sync", "update", "matchData"]));
  const state = truth();
  expect(state.rules).toMatchObject(rules ?? {});
  expect(spectator.client.getState()!.ctx.gameover).toEqual({
    ...gameOf(game, { variants }).score(state),
    over: true,
  });
  return state;
}

describe("a whole match tells nobody a secret", () => {
  test("in Palace", () => expectSound(palace, palaceBots.greedy));

  test("in Palace with jumping in", () =>
    expectSound(palace, palaceBots.greedy, { jumpIn: true, burnCount: 3 }));

  test("in Kings Corner", () => expectSound(kingsCorner, kingsCornerBots.greedy, { kings: "penalty" }));

  test("with variants from setupData, one of which asks a choice", async () => {
    const variants = { attack: { victim: "chosen" }, runs: true } as const;
    const state = await expectSound(palace, palaceBots.greedy, { jokers: 1 }, variants);
    expect(state.variantSettings).toMatchObject({ attack: { victim: "chosen" }, runs: { shortest: 3 } });
  });

  test("with a variant that keeps data and draws cards", async () => {
    const fine: Variant<Palace, number> = {
      name: "every-fifth-play-draws",
      data: () => 0,
      afterMove(_state, move, actions) {
        if (move.type !== "play") return;
        actions.setData(actions.data + 1);
        if (actions.data % 5 === 0) actions.draw(move.player, 1);
      },
    };
    const state = await expectSound(palace.withVariants(fine), palaceBots.greedy, { setup: "choose" });
    expect(state.variantData[fine.name]).toBeGreaterThan(5);
  });
});

describe("the audit finds the leak", () => {
  type Spoil = (sound: Adapted<Palace>) => Partial<Adapted<Palace>>;
  const cases: [string, string, Spoil][] = [
    [
      "of a deal in setup",
      "sync to a spectator",
      () => ({ setup: () => ({ rules: {}, table: null, cards: palace.deal({ players: 3 }) }) }),
    ],
    [
      "of the events of one seat, sent to all",
      "update to a player",
      (sound) => ({
        playerView: (context) => ({
          ...sound.playerView!(context),
          events: sound.playerView!({ ...context, playerID: "0" }).events,
        }),
      }),
    ],
    [
      "of a spectator taken for seat 0",
      "update to a spectator",
      (sound) => ({
        playerView: (context) => sound.playerView!({ ...context, playerID: context.playerID ?? "0" }),
      }),
    ],
    [
      "of arguments in the log",
      "sync to a spectator",
      ({ moves }) => ({ moves: { ...moves, move: { ...(moves!.move as LongFormMove), redact: false } } }),
    ],
  ];

  test.each(cases)("%s", async (_, leak, spoil) => {
    const sound = toBoardGame(palace);
    const adapted = { ...sound, ...spoil(sound) };
    // Short games, in which no hand is dealt in the open.
    const rules = { setup: "choose", stalemateAfter: 5 } as const;
    expect((await audit(palace, palaceBots.greedy, { adapted, rules })).leaks).toContain(leak);
  });
});
