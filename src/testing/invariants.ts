import type { GameTypes } from "../index";
import { type CheckedMove, differ } from "./checked-move";
import { cardsOfSeat, packFault, someOf } from "./layout";
import { keyOf, probesFor } from "./probes";
import { eventFault, inferenceFault, sampleFault, undoFault, viewFault } from "./secrecy";

/** The name of the invariant that `allowInference` turns off. */
export const NO_INFERENCE = "hidden cards cannot be inferred";

/** Something that must hold at every move. */
interface Invariant {
  readonly name: string;
  /** Checked at only some moves, once a game has grown long. */
  readonly slow?: true;
  /** What is wrong, if anything is. */
  readonly fault: <G extends GameTypes>(checked: CheckedMove<G>) => string | false | undefined;
}

function isDeepFrozen(value: unknown): boolean {
  return (
    typeof value !== "object" ||
    value === null ||
    (Object.isFrozen(value) && Object.values(value).every(isDeepFrozen))
  );
}

function turnFault<G extends GameTypes>({ game, step: { state, events } }: CheckedMove<G>): string | false {
  const seats = game.toAct(state);
  if (game.score(state).over)
    return (seats.length > 0 || game.legalMoves(state).length > 0) && "the game is over, yet goes on";
  const movers = new Set(game.legalMoves(state).map(({ player }) => player));
  if (seats.length === 0 || differ([...movers].slice(0, seats.length), seats))
    return `seats [${seats}] must act, but [${[...movers]}] have moves`;
  if ([...movers].some((seat) => cardsOfSeat(state, seat).length === 0))
    return "a seat without cards has a move";
  const began = events.filter(({ type }) => type === "turnBegan").at(-1) as { player?: number } | undefined;
  return (
    began !== undefined &&
    began.player !== state.turn &&
    `seat ${began.player}'s turn began, but turn is ${state.turn}`
  );
}

function listingFault<G extends GameTypes>({
  game,
  before,
  moves,
  move,
  viewer,
  random,
}: CheckedMove<G>): string | false {
  const listed = new Set(moves.map(keyOf));
  if (listed.size < moves.length) return "a move is listed twice";
  const tried = [move.player, viewer ?? 0].flatMap((seat) => probesFor(before, seat, random));
  const wrong = [...tried, ...someOf(moves, 4, random)].find(
    (probe) => game.checkMove(before, probe).ok !== listed.has(keyOf(probe)),
  );
  return wrong !== undefined && `legalMoves and checkMove disagree on ${JSON.stringify(wrong)}`;
}

/** What {@link checkGame} checks, the plainest first. */
export const INVARIANTS: readonly Invariant[] = [
  { name: "cards are conserved", fault: ({ step }) => packFault(step.state) },
  { name: "turns advance", fault: turnFault },
  {
    name: "states never change",
    fault: ({ before, saved, step }) =>
      JSON.stringify(before) !== saved
        ? "the earlier state changed"
        : !isDeepFrozen(step.state) && "the state is not frozen",
  },
  { name: "exactly the listed moves are legal", slow: true, fault: listingFault },
  {
    name: "a saved game plays on alike",
    slow: true,
    fault: ({ game, saved, move, step }) =>
      differ(game.applyMove(game.parseState(saved), move), game.parseState(JSON.stringify(step.state))) &&
      "the same move gave another state: is every hook pure?",
  },
  {
    name: "a simulation keeps in step",
    fault: ({ game, simulation, step }) =>
      differ([simulation.peek(), simulation.score()], [step.state, game.score(step.state)]) &&
      "the same moves gave another state or score: is every hook pure?",
  },
  {
    name: "hidden cards stay hidden",
    slow: true,
    fault: (checked) => viewFault(checked) || eventFault(checked),
  },
  { name: "a sample matches its view", slow: true, fault: sampleFault },
  { name: "a reversible move shows nothing", slow: true, fault: undoFault },
  { name: NO_INFERENCE, slow: true, fault: inferenceFault },
];
