import type { Game, GameTypes, Random, Simulation, Step } from "../index";
import { cardsOfSeat, packFault, redeal, someOf } from "./layout";
import { keyOf, probesFor } from "./probes";

/** One move of a random game, with everything round it. */
export interface Moment<G extends GameTypes> {
  readonly game: Game<G>;
  readonly before: G["state"];
  /** `before` as JSON, taken before the move was made. */
  readonly saved: string;
  readonly moves: readonly G["move"][];
  readonly move: G["move"];
  readonly step: Step<G>;
  /** A simulation that has been given every move so far, this one included. */
  readonly simulation: Simulation<G>;
  /** A seat or a spectator, picked at random. */
  readonly viewer: number | null;
  readonly random: Random;
}

/** Something that must hold at every move. */
interface Invariant {
  readonly name: string;
  /** Checked at only some moves, once a game has grown long. */
  readonly slow?: true;
  /** What is wrong, if anything is. */
  readonly fault: <G extends GameTypes>(moment: Moment<G>) => string | false | undefined;
}

function differ(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}

function isDeepFrozen(value: unknown): boolean {
  return (
    typeof value !== "object" ||
    value === null ||
    (Object.isFrozen(value) && Object.values(value).every(isDeepFrozen))
  );
}

function turnFault<G extends GameTypes>({ game, step: { state, events } }: Moment<G>): string | false {
  const seats = game.toAct(state);
  if (game.score(state).over)
    return (seats.length > 0 || game.legalMoves(state).length > 0) && "the game is over, yet goes on";
  const movers = new Set(game.legalMoves(state).map(({ player }) => player));
  if (seats.length === 0 || differ([...movers], seats))
    return `seats [${seats}] must act, but [${[...movers]}] have moves`;
  if (seats.some((seat) => cardsOfSeat(state, seat).length === 0)) return "a seat without cards must act";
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
}: Moment<G>): string | false {
  const listed = new Set(moves.map(keyOf));
  if (listed.size < moves.length) return "a move is listed twice";
  const tried = [move.player, viewer ?? 0].flatMap((seat) => probesFor(before, seat, random));
  const wrong = [...tried, ...someOf(moves, 4, random)].find(
    (probe) => game.checkMove(before, probe).ok !== listed.has(keyOf(probe)),
  );
  return wrong !== undefined && `legalMoves and checkMove disagree on ${JSON.stringify(wrong)}`;
}

function secrecyFault<G extends GameTypes>({
  game,
  before,
  moves,
  step,
  viewer,
  random,
}: Moment<G>): string | false {
  const probes = probesFor(before, viewer ?? 0, random);
  const gets = (state: G["state"]): unknown[] => {
    const view = game.viewFor(state, viewer);
    return [
      view,
      game.legalMoves(view),
      game.score(view),
      probes.map((probe) => game.checkMove(view, probe)),
    ];
  };
  const who = viewer === null ? "a spectator" : `seat ${viewer}`;
  const got = gets(before);
  if (differ(got, gets(redeal(before, viewer, random))))
    return `what ${who} gets depends on cards hidden from it`;
  if (
    differ(
      got[1],
      moves.filter(({ player }) => player === viewer),
    )
  )
    return `the view of ${who} lists other moves than the state`;
  const seen = game.eventsFor(step.events, viewer) as readonly {
    type: string;
    player?: number;
    cards?: readonly string[];
  }[];
  const leak = seen.some(
    ({ type, player, cards }) => type === "drew" && player !== viewer && cards?.some((card) => card !== "??"),
  );
  return leak && `${who} is told what another seat drew`;
}

function sampleFault<G extends GameTypes>({
  game,
  before,
  viewer,
  random,
}: Moment<G>): string | false | undefined {
  const view = game.viewFor(before, viewer);
  const sample = game.sampleState(view, random);
  return (
    packFault(sample) ??
    (differ(game.viewFor(game.parseState(JSON.stringify(sample)), viewer), view) && "its view differs")
  );
}

function undoFault<G extends GameTypes>({ game, before, move, step, random }: Moment<G>): string | false {
  if (!step.reversible) return false;
  const other = game.applyMove(redeal(before, move.player, random), move);
  return (
    differ(game.viewFor(other, move.player), game.viewFor(step.state, move.player)) &&
    "its outcome depends on hidden cards"
  );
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
  { name: "hidden cards stay hidden", slow: true, fault: secrecyFault },
  { name: "a sample matches its view", slow: true, fault: sampleFault },
  { name: "a reversible move shows nothing", slow: true, fault: undoFault },
];
