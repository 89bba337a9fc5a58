import type { KingsCorner, KingsCornerMove, SeatView } from "../../index";
import type { Bot, BotContext } from "../bot";
import { distinctMoves, monteCarlo, moveBudget } from "../monte-carlo";
import { best, policyBot } from "../policy";
import { goesOut, greedy, holding, overlooks } from "./traits";

/** The names of the Kings Corner characters. */
export type KingsCornerBotName = "beginner" | "greedy" | "hoarder" | "expert";

function hoard(view: SeatView<KingsCorner>, context: BotContext<KingsCorner>): KingsCornerMove {
  const { moves, random } = context;
  return (moves.length > 1 && goesOut(view, context) ? greedy : holding)(view, moves, random);
}

function search(view: SeatView<KingsCorner>, context: BotContext<KingsCorner>): KingsCornerMove {
  if (context.moves.length === 1 || goesOut(view, context))
    return greedy(view, context.moves, context.random);
  const moves = distinctMoves(view, context);
  return monteCarlo(view, { ...context, moves }, { spent: moveBudget(view, 40_000), policy: () => greedy });
}

function characters(): Record<KingsCornerBotName, Bot<KingsCorner>> {
  return {
    beginner: policyBot(
      "beginner",
      "Plays cards in any order, and often misses a pile move.",
      best<KingsCorner>(overlooks),
    ),
    greedy: policyBot("greedy", "Plays all it can, every turn.", greedy),
    hoarder: Object.freeze({
      name: "hoarder",
      description: "Holds its cards back until it can go out in one turn.",
      choose: hoard,
    }),
    expert: Object.freeze({
      name: "expert",
      description: "Plays hundreds of possible deals to the end before each move.",
      choose: search,
    }),
  };
}

/** Four Kings Corner characters, from easy up to `expert`. All play legally under any rules and variants. */
export const kingsCornerBots: { readonly [Name in KingsCornerBotName]: Bot<KingsCorner> } =
  /* @__PURE__ */ Object.freeze(/* @__PURE__ */ characters());
