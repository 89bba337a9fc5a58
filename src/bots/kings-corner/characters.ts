import { countSeated } from "../../core/seats";
import type { KingsCorner, KingsCornerMove, SeatView } from "../../index";
import type { Bot, BotContext } from "../bot";
import { byChoice, worthSearching } from "../choices";
import { usualGoal } from "../goal";
import { best, choosingWell, defineBot, policyBot, ranked } from "../policy";
import { distinctMoves } from "../search/groups";
import { monteCarlo } from "../search/monte-carlo";
import { slownessOf } from "../search/rollouts";
import { sureWinBy } from "../search/sure-win";
import { wayOut } from "./going-out";
import { kingsCornerStrategy } from "./strategy";
import { greedy, holding, overlooks } from "./traits";

/** The names of the Kings Corner characters. */
export type KingsCornerBotName = "beginner" | "greedy" | "hoarder" | "expert";

/** The work of one search, in moves of the compact engine. */
const WORK = 12_000;

/** By how many standard errors a move has to lead the one that the expert's style would make. */
const MARGIN = 1;

function search(view: SeatView<KingsCorner>, context: BotContext<KingsCorner>): KingsCornerMove {
  const { game, moves, random, goal = usualGoal(view) } = context;
  const input = { game, view, random };
  const { natural, sensible, rollouts } = kingsCornerStrategy.approach(input, goal);
  const distinct = byChoice(game, view, distinctMoves(game, view, moves), random);
  const candidates = worthSearching(game, view, sensible(ranked(natural, view, distinct, random)));
  const first = candidates[0]!;
  // The choice of a style has already weighed holding back against playing.
  const holdsBack = first.type === "endTurn" && first.choice === undefined && view.stock.length > 0;
  if (holdsBack || candidates.length === 1) return first;
  // With more players luck counts for more, so a move needs more work to stand out.
  const budget = { work: WORK * (countSeated(view) > 2 ? 2.5 : 1) * slownessOf(game, view) };
  const margins = candidates.map(() => MARGIN);
  return monteCarlo(input, candidates, rollouts(candidates), { budget, goal, margins });
}

function characters(): Record<KingsCornerBotName, Bot<KingsCorner>> {
  return {
    beginner: policyBot(
      {
        name: "beginner",
        level: 1,
        description: "Plays cards in any order, and often misses a pile move.",
        guesses: true,
      },
      best<KingsCorner>(overlooks),
    ),
    greedy: policyBot({ name: "greedy", level: 2, description: "Plays all it can, every turn." }, greedy),
    hoarder: defineBot<KingsCorner>(
      {
        name: "hoarder",
        level: 3,
        description: "Holds its cards back until it can go out in one turn.",
        sureWin: (view, context) => sureWinBy(() => wayOut(view, context, 0), view, context)?.move,
      },
      (view, { game, moves, random }) => choosingWell(game, holding)(view, moves, random),
    ),
    expert: defineBot<KingsCorner>(
      {
        name: "expert",
        level: 4,
        description:
          "Plays possible deals to the end, to choose between holding its cards back and shedding them.",
        sureWin: (view, context) => sureWinBy(kingsCornerStrategy.wayOut, view, context)?.move,
      },
      search,
    ),
  };
}

/** Four Kings Corner characters, from `level` 1 up to `expert`. All play legally under any rules and variants. */
export const kingsCornerBots: { readonly [Name in KingsCornerBotName]: Bot<KingsCorner> } =
  /* @__PURE__ */ Object.freeze(/* @__PURE__ */ characters());
