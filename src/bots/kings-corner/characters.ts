import type { KingsCorner, KingsCornerMove, SeatView } from "../../index";
import type { Bot, BotContext, Policy } from "../bot";
import { distinctMoves, monteCarlo, moveBudget } from "../monte-carlo";
import { anyMove, best, defineBot, policyBot } from "../policy";
import { looksOut, wayOut } from "./going-out";
import { greedy, holding, overlooks } from "./traits";

/** The names of the Kings Corner characters. */
export type KingsCornerBotName = "beginner" | "greedy" | "hoarder" | "expert";

/** No hidden card has a say in whether the viewer can go out, so any sample will do. */
function firstStepOut(
  view: SeatView<KingsCorner>,
  { game, random }: BotContext<KingsCorner>,
  detours: number,
): KingsCornerMove | undefined {
  return wayOut(game.simulate(game.sampleState(view, random)), { left: detours });
}

function hoard(view: SeatView<KingsCorner>, context: BotContext<KingsCorner>): KingsCornerMove {
  return firstStepOut(view, context, 0) ?? holding(view, context.moves, context.random);
}

/** The hoarder as a search imagines it: it guesses when it can go out, and makes any move when it must. */
const lurking: Policy<KingsCorner> = (state, moves, random) => {
  if (looksOut(state, state.turn)) return greedy(state, moves, random);
  return moves.at(-1)!.type === "endTurn" ? moves.at(-1)! : anyMove(state, moves, random);
};

function search(view: SeatView<KingsCorner>, context: BotContext<KingsCorner>): KingsCornerMove {
  if (context.moves.length === 1) return context.moves[0]!;
  const out = firstStepOut(view, context, 300);
  if (out) return out;
  // Cards held back block the others, and waiting costs nothing until an idle lap could end the game.
  const patient = view.rules.idleLap === "forcesPlay" && !view.rules.mustPlay;
  const wait = context.moves.find(({ type }) => type === "endTurn");
  if (wait && (patient || view.stock.length > 0)) return wait;
  return monteCarlo(
    view,
    { ...context, moves: distinctMoves(view, context) },
    { spent: moveBudget(view, 20_000), policy: patient ? lurking : greedy },
  );
}

function characters(): Record<KingsCornerBotName, Bot<KingsCorner>> {
  return {
    beginner: policyBot(
      "beginner",
      "Plays cards in any order, and often misses a pile move.",
      best<KingsCorner>(overlooks),
    ),
    greedy: policyBot("greedy", "Plays all it can, every turn.", greedy),
    hoarder: defineBot("hoarder", "Holds its cards back until it can go out in one turn.", hoard),
    expert: defineBot(
      "expert",
      "Waits for a way to go out, and when it must move, searches for the move that gives least away.",
      search,
    ),
  };
}

/** Four Kings Corner characters, from easy up to `expert`. All play legally under any rules and variants. */
export const kingsCornerBots: { readonly [Name in KingsCornerBotName]: Bot<KingsCorner> } =
  /* @__PURE__ */ Object.freeze(/* @__PURE__ */ characters());
