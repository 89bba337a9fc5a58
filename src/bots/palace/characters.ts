import { countSeated } from "../../core/seats";
import type { Palace, PalaceMove, SeatView } from "../../index";
import type { Bot, BotContext } from "../bot";
import { byChoice, worthSearching } from "../choices";
import { usualGoal } from "../goal";
import {
  best,
  choosingWell,
  defineBot,
  type FairPolicy,
  type Profile,
  policyBot,
  ranked,
  type Trait,
} from "../policy";
import { distinctMoves } from "../search/groups";
import { monteCarlo } from "../search/monte-carlo";
import { slownessOf } from "../search/rollouts";
import { sureWinBy } from "../search/sure-win";
import { countsCards } from "./counting";
import { wayOut } from "./going-out";
import { palaceStrategy } from "./strategy";
import {
  blunders,
  bullies,
  chasesBurns,
  greedy,
  hoardsWilds,
  hunts,
  seemsToLoop,
  styled,
  wastesWild,
} from "./traits";

/** The names of the Palace characters. */
export type PalaceBotName =
  "beginner" | "bully" | "firebug" | "miser" | "greedy" | "hunter" | "counter" | "expert";

/** The most moves that a search tries: those that the tuned policy rates highest. */
const MOST_CANDIDATES = 16;

/** By how many standard errors a move has to lead a more natural one to be made in its place. */
const MARGINS = { usual: 0.5, wastingWild: 2.5 };

/** Searches with so much work, in moves of the compact engine. A `style` adds to the tuned policy's ratings. */
function search(
  work: number,
  style?: typeof countsCards,
): (view: SeatView<Palace>, context: BotContext<Palace>) => PalaceMove {
  return (view, context) => {
    const { game, random, goal = usualGoal(view) } = context;
    // Two searching bots can keep a loop going, and the compact engine has no moves out of turn.
    if (seemsToLoop(view) || (view.turn !== view.viewer && view.phase === "play"))
      return choosingWell(game, greedy)(view, context.moves, random);
    const input = { game, view, random };
    const { natural, sensible, rollouts } = palaceStrategy.approach(input, goal);
    const extra = style?.(view, context);
    const trait: Trait<Palace> = (_, move) =>
      natural(view, move, random) + (extra?.(view, move, random) ?? 0);
    const moves = ranked(
      trait,
      view,
      byChoice(game, view, distinctMoves(game, view, context.moves), random),
      random,
    );
    const candidates = worthSearching(game, view, sensible(moves)).slice(0, MOST_CANDIDATES);
    if (candidates.length === 1) return candidates[0]!;
    const margins = candidates.map((move) => (wastesWild(view, move) ? MARGINS.wastingWild : MARGINS.usual));
    // With more players games are longer and luck counts for more, so a move needs more work to stand out.
    const budget = { work: work * (countSeated(view) > 2 ? 3.5 : 1) * slownessOf(game, view) };
    return monteCarlo(input, candidates, rollouts(candidates), { budget, goal, margins });
  };
}

function profile(name: PalaceBotName, level: number, description: string): Profile<Palace> {
  return {
    name,
    level,
    description,
    sureWin: (view, context) => sureWinBy(wayOut, view, context)?.move,
    jumpsIn: (view, { game, moves, random }) => choosingWell(game, greedy)(view, moves, random),
  };
}

function characters(): Record<PalaceBotName, Bot<Palace>> {
  const style = (trait: Trait<Palace>): FairPolicy<Palace> => best(styled(trait));
  const beginner: Profile<Palace> = {
    name: "beginner",
    level: 1,
    description: "Wastes wild cards, splits pairs and often just guesses.",
    jumpsIn: (_view, { moves, random }) => (random() < 0.5 ? moves[0]! : null),
  };
  return {
    beginner: policyBot({ ...beginner, guesses: true }, style(blunders)),
    bully: policyBot(
      profile("bully", 2, "Slams down its highest card once there is a pile to make you pick up."),
      style(bullies),
    ),
    firebug: policyBot(
      profile("firebug", 3, "Burns the pile whenever it can, and chases four of a kind."),
      style(chasesBurns),
    ),
    miser: policyBot(
      profile("miser", 4, "Hoards wild cards in its hand, and spends good cards one at a time."),
      style(hoardsWilds),
    ),
    greedy: policyBot(profile("greedy", 5, "Plays all copies of its lowest card that fits."), greedy),
    hunter: policyBot(
      profile("hunter", 6, "Plays low until the next player is nearly out, then attacks."),
      hunts,
    ),
    counter: defineBot(
      profile("counter", 7, "Counts the cards, and plays what the next player probably cannot beat."),
      search(320, countsCards),
    ),
    expert: defineBot(
      profile("expert", 8, "Plays hundreds of possible deals to the end before each move."),
      search(50_000),
    ),
  };
}

/** Eight Palace characters, from `level` 1 up to `expert`. All play legally under any rules and variants. */
export const palaceBots: { readonly [Name in PalaceBotName]: Bot<Palace> } = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ characters(),
);
