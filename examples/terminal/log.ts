import type { Game, GameTypes, SafeEvent, Score } from "cardshed";
import { columns } from "./layout";

/** The names of some bots, numbered where two are the same. */
export function namesOf(bots: readonly { readonly name: string }[]): string[] {
  const shared = (name: string): boolean => bots.filter((bot) => bot.name === name).length > 1;
  return bots.map(({ name }, i) => (shared(name) ? `${name} ${i + 1}` : name));
}

/** What one move did, as a line. It takes only events that have been through `eventsFor`. */
export function logLine<G extends GameTypes>(
  game: Game<G>,
  events: readonly SafeEvent<G>[],
  names: readonly string[],
): string {
  // Every line names its mover, so "… to play" matters only when nothing else happened.
  const news = events.filter(({ type }) => type !== "turnBegan");
  return (news.length > 0 ? news : events).map((event) => `${game.formatEvent(event, names)}.`).join(" ");
}

/** The final places and points. */
export function scoreSheet({ places, points, winners }: Score, names: readonly string[]): string {
  const rows = names
    .map((_, seat) => seat)
    .sort((a, b) => places[a]! - places[b]!)
    .map((seat) => [String(places[seat]), names[seat]!, String(points[seat])]);
  const won = winners.map((seat) => names[seat]).join(" and ");
  return `\n${won} won.\n${columns([["Place", "Player", "Points"], ...rows])}`;
}
