import { isCorner } from "../../cards/spots";
import type { KingsCorner, KingsCornerMove, SeatView } from "../../index";
import { isKing } from "../../kings-corner/fit";
import type { Bot, BotContext } from "../bot";
import { usualGoal } from "../goal";
import { best, defineBot, policyBot, ranked } from "../policy";
import { distinctMoves } from "../search/groups";
import { monteCarlo } from "../search/monte-carlo";
import { slownessOf } from "../search/rollouts";
import { sureWinBy } from "../search/sure-win";
import { wayOut } from "./going-out";
import { kingsCornerStrategy, waitingPays } from "./strategy";
import { greedy, holding, overlooks, playsWild } from "./traits";

/** The names of the Kings Corner characters. */
export type KingsCornerBotName = "beginner" | "greedy" | "hoarder" | "expert";

/** The work of one search, in moves of the compact engine. */
const WORK = 25_000;

/** By how many standard errors a move has to lead the one that `greedy` would make. */
const MARGIN = 0.3;

function search(view: SeatView<KingsCorner>, context: BotContext<KingsCorner>): KingsCornerMove {
  const { game, moves, random, goal = usualGoal(view) } = context;
  const { rules } = view;
  const kings = moves.filter((move) => move.type === "play" && isKing(move.card) && isCorner(move.to));
  if (kings.length > 0 && rules.kings === "penalty" && rules.kingPenalty > 0)
    return greedy(view, kings, random);
  // Cards held back block the others, and to a seat that plays only to win, waiting costs nothing until an idle lap
  // could end the game.
  const waits = waitingPays(view, goal) && moves.some(({ type }) => type === "endTurn");
  if (waits && (rules.idleLap === "forcesPlay" || view.stock.length > 0)) return holding(view, moves, random);
  // A wild card is kept for going out, for as long as there are cards to draw.
  const tame = view.stock.length > 0 ? moves.filter((move) => !playsWild(view, move)) : [];
  const distinct = distinctMoves(view, tame.length > 0 ? tame : moves);
  const candidates = ranked(kingsCornerStrategy.natural(view), view, distinct, random);
  if (candidates.length === 1) return candidates[0]!;
  const input = { game, view, random, candidates };
  const margins = waitingPays(view, goal) ? undefined : candidates.map(() => MARGIN);
  return monteCarlo(input, kingsCornerStrategy.rollouts(input, goal), {
    budget: { work: WORK * slownessOf(game, view) },
    goal,
    margins,
  });
}

function characters(): Record<KingsCornerBotName, Bot<KingsCorner>> {
  return {
    beginner: policyBot(
      { name: "beginner", level: 1, description: "Plays cards in any order, and often misses a pile move." },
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
      (view, { moves, random }) => holding(view, moves, random),
    ),
    expert: defineBot<KingsCorner>(
      {
        name: "expert",
        level: 4,
        description:
          "Plays possible deals to the end. To win it waits for a way out, and for points it sheds its cards.",
        sureWin: (view, context) => sureWinBy(kingsCornerStrategy.wayOut, view, context)?.move,
      },
      search,
    ),
  };
}

/** Four Kings Corner characters, from `level` 1 up to `expert`. All play legally under any rules and variants. */
export const kingsCornerBots: { readonly [Name in KingsCornerBotName]: Bot<KingsCorner> } =
  /* @__PURE__ */ Object.freeze(/* @__PURE__ */ characters());
