import type { Client } from "boardgame.io/client";
import {
  createFormatter,
  describeRules,
  formatCard,
  type KingsCorner,
  type Palace,
  type Picked,
  seatsIn,
  select,
} from "cardshed";
import { gameFor } from "cardshed/variants";
import type { TableView } from "../adapter";
import { cardTable } from "./cards";
import { button, byId, element } from "./dom";
import { picker } from "./picker";

/** Draws a match whenever its client hears of a change. */
export function showMatch(client: ReturnType<typeof Client>): void {
  const rules = element("details", {});
  let picks: readonly Picked[] = [];
  let logged = -1;

  function board({ view, events }: TableView<Palace | KingsCorner>, stateID: number): (Node | string)[] {
    const seats = client.matchData ?? [];
    const names = seats.map(({ id, name }) => (name ? String(name) : `Seat ${id + 1}`));
    if (!view) {
      const free = seats.filter(({ name }) => !name).length;
      if (free > 0)
        return [`Free seats: ${free}. Send this page's address to the others, or open it in a new tab.`];
      return [client.playerID ? button("Deal", () => client.moves.deal!()) : "Waiting for the deal."];
    }
    const game = gameFor(view);
    if (stateID !== logged) {
      const { event } = createFormatter(game, { names, card: formatCard });
      byId("log").prepend(element("p", {}, events.map((one) => `${event(one)}.`).join(" ")));
      logged = stateID;
    }
    if (!rules.hasChildNodes())
      rules.append(
        element("summary", {}, "Rules"),
        ...describeRules(game, view.rules).map((line) => element("p", {}, line)),
      );

    const named = (list: readonly number[]): string => list.map((seat) => names[seat]).join(" and ");
    const status = view.ending
      ? `Won by ${named(game.score(view).winners)}`
      : `To play: ${named(game.toAct(view))}`;
    const shown = [
      element("h2", {}, status),
      cardTable(
        view,
        names.map((name, seat) => (seat === view.viewer ? `${name} (you)` : name)),
      ),
      rules,
    ];
    if (view.ending || view.viewer === null || !seatsIn(game, view).includes(view.viewer)) return shown;

    // Picks outlast another seat's move, as while all arrange, for as long as they lead somewhere.
    const { next, moves } = select(game, view, picks);
    if (next.length + moves.length === 0) picks = [];
    const setPicks = (chosen: readonly Picked[]): void => {
      picks = chosen;
      draw();
      (
        byId("picker").querySelector<HTMLElement>("fieldset button") ?? byId("picker").querySelector("button")
      )?.focus();
    };
    const send = (move: unknown): void => {
      picks = [];
      // Until the server answers, so that a second press is not a second move.
      byId("picker").inert = true;
      client.moves.move!(move);
    };
    const resign = button("Resign", () => confirm("Give this game up?") && client.moves.resign!());
    return [...shown, picker(game, view, names, picks, { setPicks, send }), resign];
  }

  function draw(): void {
    const state = client.getState();
    // The framework types `G` as the server has it, but a client gets the result of `playerView`.
    const parts = state?.isConnected ? board(state.G as TableView<Palace>, state._stateID) : ["Connecting…"];
    byId("board").replaceChildren(...parts);
  }

  client.subscribe(draw);
  client.start();
}
