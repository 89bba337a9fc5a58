// What a frontend does: move the cards of a view as the events say, knowing no rule.
import { viaJson } from "./games";

function remove(list, card) {
  const at = list.indexOf(card);
  if (at < 0) throw new Error(`${card} is not in [${list}]`);
  list.splice(at, 1);
}

/** Where the cards of a view lie, and whose turn it is. */
export function sceneOf({ players, stock, pile, burned, piles, discarded, turn, direction }) {
  const seats = players.map(({ hand, faceUp, faceDown, known }) => ({ hand, faceUp, faceDown, known }));
  return viaJson({ seats, stock, pile, burned, piles, discarded, turn, direction });
}

export function animate(view, events) {
  const scene = sceneOf(view);
  let along = [];
  for (const event of events) {
    const seat = scene.seats[event.player];
    const mask = (card) => (event.player === view.viewer ? card : "??");
    const leave = (card) => {
      remove(seat.hand, mask(card));
      if (seat.known?.includes(card)) remove(seat.known, card);
    };
    const enter = (cards) => {
      seat.hand.push(...cards.map(mask));
      seat.known.push(...cards);
    };
    switch (event.type) {
      case "drew":
        scene.stock.length -= event.cards.length;
        seat.hand.push(...event.cards);
        break;
      case "arranged":
        along = seat.faceUp.filter(Boolean);
        for (const card of event.faceUp) along.includes(card) ? remove(along, card) : leave(card);
        enter(along);
        seat.faceUp = [...event.faceUp];
        break;
      case "turnedUp":
      case "flipped":
        if (event.from === "faceDown") seat.faceDown[event.slot] = null;
        else scene.stock.pop();
        scene.pile.push(event.card);
        break;
      case "played":
        if (event.slots) for (const slot of event.slots) seat.faceUp[slot] = null;
        else (event.cards ?? [event.card]).forEach(leave);
        (scene.pile ?? scene.piles[event.to]).push(...(event.cards ?? [event.card]));
        break;
      case "pickedUp":
        along = event.cards.slice(scene.pile.length);
        for (const card of along) seat.faceUp[seat.faceUp.indexOf(card)] = null;
        for (const card of event.cards.slice(0, scene.pile.length)) remove(scene.pile, card);
        enter(event.cards);
        break;
      case "burned":
      case "cleared":
        for (const card of event.cards) remove(scene.pile ?? scene.piles[event.spot], card);
        (scene.burned ?? scene.discarded).push(...event.cards);
        break;
      case "movedPile":
        for (const card of event.cards) remove(scene.piles[event.from], card);
        scene.piles[event.to].push(...event.cards);
        break;
      case "reversed":
        scene.direction = event.direction;
        break;
      case "turnBegan":
        scene.turn = event.player;
    }
  }
  return scene;
}

/** Whether the events of a move take a viewer from their old view to their new one. */
export function animations(game, { before, after, events }, viewer) {
  const shown = sceneOf(game.viewFor(after, viewer));
  if (after.phase === "over") {
    // The last view turns every card over, which no event has to account for.
    const back = (card) => card && "??";
    shown.stock = shown.stock.map(back);
    shown.seats.forEach((seat, i) => {
      if (i !== viewer) seat.hand = seat.hand.map(back);
      if (seat.faceDown) seat.faceDown = seat.faceDown.map(back);
    });
  }
  const animated = animate(game.viewFor(before, viewer), game.eventsFor(events, viewer));
  return [JSON.stringify(animated), JSON.stringify(shown)];
}
