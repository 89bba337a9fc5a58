// What a frontend does: move the cards of a view as `transfers` says, knowing no rule.
import { transfers } from "cardshed";
import { viaJson } from "./games";

/** Where the cards of a view lie, and whose turn it is. */
function sceneOf({ players, stock, pile, burned, piles, discarded, turn, direction }) {
  const seats = players.map(({ hand, faceUp, faceDown }) => ({ hand, faceUp, faceDown }));
  return viaJson({ seats, stock, pile, burned, piles, discarded, turn, direction });
}

function animate(view, events) {
  const scene = sceneOf(view);
  const listAt = ({ zone, player, spot }) =>
    spot ? scene.piles[spot] : (scene.seats[player] ?? scene)[zone];
  const shownAt = ({ zone, player }, card) =>
    ["stock", "faceDown"].includes(zone) || (zone === "hand" && player !== view.viewer) ? "??" : card;
  for (const { card, from, to } of transfers(view, events)) {
    const source = listAt(from);
    const leaving = shownAt(from, card);
    const at = from.slot ?? (from.zone === "hand" ? source.indexOf(leaving) : source.lastIndexOf(leaving));
    if (source[at] !== leaving) throw new Error(`${leaving} is not in ${JSON.stringify(from)}`);
    if (from.slot === undefined) source.splice(at, 1);
    else source[at] = null;
    if (to.slot === undefined) listAt(to).push(shownAt(to, card));
    else if (listAt(to)[to.slot] === null) listAt(to)[to.slot] = card;
    else throw new Error(`${JSON.stringify(to)} is not empty`);
  }
  for (const { type, player, direction } of events) {
    if (type === "turnBegan") scene.turn = player;
    if (type === "reversed") scene.direction = direction;
  }
  return scene;
}

/** A viewer's old view with the transfers of a step applied, and their new view, both as text to compare. */
export function animations(game, { before, after, events }, viewer) {
  const shown = sceneOf(game.viewFor(after, viewer));
  const animated = animate(game.viewFor(before, viewer), game.eventsFor(events, viewer));
  if (after.phase === "over") {
    // Nobody is on turn any more.
    animated.turn = shown.turn;
    // The last view turns every card over, which no event has to account for.
    const back = (card) => card && "??";
    shown.stock = shown.stock.map(back);
    shown.seats.forEach((seat, i) => {
      if (i !== viewer) seat.hand = seat.hand.map(back);
      if (seat.faceDown) seat.faceDown = seat.faceDown.map(back);
    });
  }
  if (before.phase === "arrange") {
    // Nobody is on turn yet, and with several decks either of two equal cards may be the one that stays in hand.
    if (after.phase !== "play") animated.turn = shown.turn;
    if (before.rules.decks > 1)
      for (const { seats } of [animated, shown]) for (const { hand } of seats) hand.sort();
  }
  return [JSON.stringify(animated), JSON.stringify(shown)];
}
