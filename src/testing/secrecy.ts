// The invariants about hidden cards. Each gives what is wrong, or `false`.
import { type GameTypes, isCard, type Place, type Step, type Transfer } from "../index";
import { type CheckedMove, differ } from "./checked-move";
import { packFault, redeal, shuffleUnshown } from "./layout";
import { probesFor } from "./probes";

/** Whether a viewer's view, moves, score or refusals depend on what is hidden from it. */
export function viewFault<G extends GameTypes>({
  game,
  before,
  moves,
  viewer,
  random,
}: CheckedMove<G>): string | false {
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
  const own = moves.filter(({ player }) => player === viewer);
  return differ(got[1], own) && `the view of ${who} lists other moves than the state`;
}

interface SeenEvent {
  readonly type: string;
  readonly player?: number;
  readonly cards?: readonly string[];
  readonly moved?: readonly Transfer[];
}

/** Whether a viewer's events, or the `known` cards of its next view, name a card that it has not been shown. */
export function eventFault<G extends GameTypes>({
  game,
  before,
  step,
  viewer,
}: CheckedMove<G>): string | false {
  const who = viewer === null ? "a spectator" : `seat ${viewer}`;
  const seen = game.eventsFor(step.events, viewer) as readonly SeenEvent[];
  if (seen.some(({ type, player, cards }) => type === "drew" && player !== viewer && cards?.some(isCard))) {
    return `${who} is told what another seat drew`;
  }
  const isOthersHand = (place: Place): boolean => place.zone === "hand" && place.player !== viewer;
  if (
    seen.some(({ moved }) =>
      moved?.some(({ card, from, to }) => isOthersHand(from) && isOthersHand(to) && isCard(card)),
    )
  ) {
    return `${who} is told which cards passed between two other hands`;
  }
  const shown = JSON.stringify([game.viewFor(before, viewer), seen]);
  const known = step.state.players.flatMap((player) => (player as { known?: readonly string[] }).known ?? []);
  return (
    known.some((card) => !shown.includes(`"${card}"`)) && `a card that ${who} never saw is listed as known`
  );
}

/** Whether what everyone sees of a move would differ if the cards that it leaves hidden lay elsewhere. */
export function inferenceFault<G extends GameTypes>({
  game,
  before,
  move,
  step,
  random,
}: CheckedMove<G>): string | false {
  // The rules themselves show all at the end, and may pick the starter by the hands.
  if (step.state.phase !== before.phase) return false;
  const seenOf = ({ state, events }: Step<G>): string =>
    JSON.stringify([game.viewFor(state, null), game.eventsFor(events, null)]);
  const seen = seenOf(step);
  const shown = JSON.stringify(game.viewFor(before, null)) + seen;
  const other = game.parseState(shuffleUnshown(before, (card) => shown.includes(card), random));
  return (
    game.checkMove(other, move).ok &&
    seenOf(game.step(other, move)) !== seen &&
    "what everyone sees of this move depends on cards that stay hidden; if that is the rule, pass allowInference"
  );
}

/** Whether a sample of a view is not a whole game with that view. */
export function sampleFault<G extends GameTypes>({
  game,
  before,
  viewer,
  random,
}: CheckedMove<G>): string | false | undefined {
  const view = game.viewFor(before, viewer);
  const sample = game.sampleState(view, random);
  return (
    packFault(sample) ??
    (differ(game.viewFor(game.parseState(JSON.stringify(sample)), viewer), view) && "its view differs")
  );
}

/** Whether a move that is called reversible has an outcome that depends on hidden cards. */
export function undoFault<G extends GameTypes>({
  game,
  before,
  move,
  step,
  random,
}: CheckedMove<G>): string | false {
  if (!step.reversible) return false;
  const other = game.applyMove(redeal(before, move.player, random), move);
  return (
    differ(game.viewFor(other, move.player), game.viewFor(step.state, move.player)) &&
    "its outcome depends on hidden cards"
  );
}
