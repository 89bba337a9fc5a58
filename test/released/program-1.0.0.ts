// A program written against 1.0.0. It must always compile, as ESM and as CommonJS, so never edit it.
// Each expected error fails the build if absent.
import {
  type AnyState,
  applyMove,
  type Card,
  type Game,
  type GameTypes,
  type KingsCorner,
  type KingsCornerEvent,
  type KingsCornerMove,
  kingsCorner,
  legalMoves,
  type Palace,
  type PalaceMove,
  type PalaceState,
  type PalaceView,
  palace,
  type SafeEvent,
  score,
  type Variant,
} from "cardshed";
import { type Bot, kingsCornerBots, palaceBots, playGame, randomBot, searchBot } from "cardshed/bots";
import { checkGame } from "cardshed/testing";

const state = palace.deal({ players: 2 });
const view = palace.viewFor(state, 1);
const move = palace.legalMoves(view)[0]!;
const corner = kingsCorner.deal({ players: 2, rules: { ...kingsCorner.presets.bicycle, kings: "forced" } });
const cornerMove = legalMoves(corner)[0]!;

export const viewer: number = view.viewer;
// @ts-expect-error A spectator has no seat.
export const spectator: number = palace.viewFor(state, null).viewer;
// @ts-expect-error A state is not a view.
export const leaked: PalaceView = state;
// @ts-expect-error A view is not a state.
palace.applyMove(view, move);
// @ts-expect-error Nor is it in Kings Corner.
applyMove(kingsCorner.viewFor(corner, 0), cornerMove);
// @ts-expect-error Another hand may be hidden.
export const peeked: Card | undefined = view.players[0]?.hand[0];
// @ts-expect-error States are deeply readonly.
state.players[0]?.hand.push("2C");

const { events } = palace.step(state, move);
export const safe: readonly SafeEvent<Palace>[] = palace.eventsFor(events, 0);
// @ts-expect-error Raw events are not safe ones.
export const raw: readonly SafeEvent<Palace>[] = events;

// @ts-expect-error A move of one game is refused by the other.
palace.applyMove(state, cornerMove);
// @ts-expect-error At the top level too.
applyMove(corner, move);
// @ts-expect-error A misspelt rule.
palace.deal({ players: 2, rules: { sevenForcesLow: true } });

export const reduced: PalaceState = [move].reduce(applyMove, state);
export const detached: PalaceState = [move].reduce(palace.applyMove, state);
export const lists: (readonly PalaceMove[])[] = [state].map(legalMoves);
export const advance = (either: AnyState): boolean => score(applyMove(either, legalMoves(either)[0]!)).over;
export const redealt = palace.deal({ players: 2, rules: state.rules });

export function width(any: PalaceMove | KingsCornerMove): number {
  switch (any.type) {
    case "arrange":
    case "play":
    case "flip":
    case "flipStock":
    case "pickUp":
    case "movePile":
    case "endTurn":
      return any.player;
    default:
      return any satisfies never;
  }
}

export function sound(event: SafeEvent<Palace> | KingsCornerEvent): string {
  switch (event.type) {
    case "drew":
    case "pickedUp":
    case "burned":
    case "movedPile":
    case "cleared":
      return event.cards.join();
    case "turnBegan":
    case "wentOut":
    case "ended":
    case "variant":
    case "arranged":
    case "turnedUp":
    case "played":
    case "flipped":
    case "skipped":
    case "reversed":
      return event.type;
    default:
      return event satisfies never;
  }
}

export function incomplete(some: PalaceMove): number {
  // @ts-expect-error Other moves are left over.
  return some.type === "play" ? 0 : (some satisfies never);
}

export async function turn<G extends GameTypes>(
  game: Game<G>,
  bot: Bot<G>,
  from: G["state"],
): Promise<G["state"]> {
  const seen = game.viewFor(from, from.turn);
  const chosen = await bot.choose(seen, { game, moves: game.legalMoves(seen), random: Math.random });
  return game.applyMove(from, chosen);
}
turn(palace, randomBot, state);
turn(kingsCorner, kingsCornerBots.expert, corner);

const anyGame = searchBot({ iterations: 10 });
playGame(palace, [anyGame, randomBot, searchBot({ rollout: palaceBots.greedy })], { seed: 1 });
playGame(kingsCorner, [anyGame, searchBot<KingsCorner>({ rollout: (_state, moves) => moves[0]! })], {
  seed: 1,
});
// @ts-expect-error A bot of the other game.
playGame(kingsCorner, [palaceBots.greedy, randomBot], { seed: 1 });

interface Tally {
  readonly plays: number;
}
const tally: Variant<KingsCorner, Tally> = {
  name: "tally",
  data: () => ({ plays: 0 }),
  afterMove(_state, _move, actions) {
    actions.setData({ plays: actions.data.plays + 1 });
    // @ts-expect-error Not this variant's data.
    actions.setData({ plays: "many" });
    // @ts-expect-error Only Palace has a pile to burn.
    actions.burn();
  },
};
checkGame(kingsCorner.withVariants(tally, { name: "inline", fits: ({ to }, usual) => usual && to !== "N" }));
const many: Variant<Palace>[] = [];
const varied: Game<Palace> = palace.withVariants(...many);
varied.situation(view, 0);
palace.withVariants({
  name: "inferred",
  data: () => ({ limit: 3 }),
  allow: (_view, _move, data) => data.limit > 0 || "No",
});
// @ts-expect-error A variant of the other game.
palace.withVariants(tally);

palace.withVariants(
  {
    name: "seats",
    data: ({ players }) => ({ players }),
    points: (_state, usual, data) => usual.map((n) => n + data.players),
  },
  { name: "word", data: ({ rules }) => rules.setup, allow: (_view, _move, data) => data.length > 0 || data },
);
kingsCorner.withVariants(...[tally, { name: "other", data: () => 1 }]);
export const lines: string[] = events.map(palace.formatEvent);
playGame(palace, [searchBot({ rollout: randomBot }), randomBot], { seed: 1 });

export function drawn<G extends Palace | KingsCorner>(event: SafeEvent<G>, rawEvent: G["event"]): number {
  return (
    (event.type === "drew" ? event.cards.length : 0) + (rawEvent.type === "turnBegan" ? rawEvent.player : 0)
  );
}

// @ts-expect-error A variant that may be missing would be refused at run time.
palace.withVariants({ name: "first" }, undefined);
