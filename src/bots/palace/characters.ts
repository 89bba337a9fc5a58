import type { Palace, PalaceMove, SeatView } from "../../index";
import type { Bot, BotContext } from "../bot";
import { distinctMoves, monteCarlo, moveBudget } from "../monte-carlo";
import { best, defineBot, type FairPolicy, policyBot, type Trait } from "../policy";
import {
  blunders,
  bullies,
  chasesBurns,
  hoardsWilds,
  huntsLeader,
  inRut,
  lowestFirst,
  styled,
} from "./traits";

/** The names of the Palace characters. */
export type PalaceBotName =
  "beginner" | "bully" | "firebug" | "miser" | "greedy" | "hunter" | "counter" | "expert";

const SAMPLES = 24;

const greedy: FairPolicy<Palace> = /* @__PURE__ */ best<Palace>(lowestFirst);

function character(name: PalaceBotName, description: string, trait: Trait<Palace>): Bot<Palace> {
  return policyBot<Palace>(name, description, best(styled(trait)));
}

/** Weighs each play by the chance, given every card seen so far, that the next player cannot follow it. */
function countCards(view: SeatView<Palace>, { game, moves, random }: BotContext<Palace>): PalaceMove {
  if (moves.length === 1 || view.pile.length === 0) return greedy(view, moves, random);
  const samples = Array.from({ length: SAMPLES }, () => game.simulate(game.sampleState(view, random)));
  const sticks: Trait<Palace> = (_, move) => {
    if (move.type !== "play") return 0;
    const stuck = samples.filter((sample) => {
      const after = sample.clone();
      after.play(move);
      return after
        .moves()
        .every(({ type, player }) => player !== move.player && type !== "play" && type !== "flip");
    });
    return (stuck.length / SAMPLES) * Math.min(3 + 2 * view.pile.length, 11);
  };
  return best(styled(sticks))(view, moves, random);
}

function search(view: SeatView<Palace>, context: BotContext<Palace>): PalaceMove {
  // Face-down cards are all alike to their owner.
  if (context.moves.every(({ type }) => type === "flip")) return context.moves[0]!;
  // Two searchers would each wait for the other to give way.
  if (inRut(view)) return greedy(view, context.moves, context.random);
  const moves = distinctMoves(view, context);
  return monteCarlo(
    view,
    { ...context, moves },
    {
      spent: moveBudget(view, 32_000),
      policy: greedy,
      favourite: greedy(view, moves, context.random),
    },
  );
}

function characters(): Record<PalaceBotName, Bot<Palace>> {
  return {
    beginner: character("beginner", "Wastes wild cards, splits pairs and often just guesses.", blunders),
    bully: character(
      "bully",
      "Slams down its highest card once there is a pile to make you pick up.",
      bullies,
    ),
    firebug: character("firebug", "Burns the pile whenever it can, and chases four of a kind.", chasesBurns),
    miser: character(
      "miser",
      "Hoards wild cards in its hand, and spends good cards one at a time.",
      hoardsWilds,
    ),
    greedy: policyBot("greedy", "Plays all copies of its lowest card that fits.", greedy),
    hunter: character("hunter", "Plays low until the next player is nearly out, then attacks.", huntsLeader),
    counter: defineBot(
      "counter",
      "Counts the cards, and plays what the next player probably cannot beat.",
      countCards,
    ),
    expert: defineBot("expert", "Plays hundreds of possible deals to the end before each move.", search),
  };
}

/** Eight Palace characters, from easy up to `expert`. All play legally under any rules and variants. */
export const palaceBots: { readonly [Name in PalaceBotName]: Bot<Palace> } = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ characters(),
);
