import type { Client } from "boardgame.io/client";
import {
  createFormatter,
  describeRules,
  formatCard,
  formatView,
  type KingsCorner,
  type Palace,
  readMove,
  seatsIn,
} from "cardshed";
import { gameFor } from "cardshed/variants";
import type { TableView } from "../adapter";
import { button, byId, element, report } from "./dom";

/** A large hand can be arranged in thousands of ways. Moves past this many have no button, and must be typed. */
const MAX_BUTTONS = 40;

/** Draws a match whenever its client hears of a change. It names no game and no variant. */
export function showMatch(client: ReturnType<typeof Client>): void {
  const rules = element("details", {});
  const typing = byId("move") as HTMLFormElement;
  let logged = -1;

  function send(move: unknown): void {
    byId("problem").textContent = "";
    typing.reset();
    client.moves.move!(move);
  }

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
    const format = createFormatter(game, { names, card: formatCard });
    if (stateID !== logged) {
      byId("log").prepend(element("p", {}, events.map((event) => `${format.event(event)}.`).join(" ")));
      logged = stateID;
    }
    if (!rules.hasChildNodes())
      rules.append(
        element("summary", {}, "Rules"),
        ...describeRules(game, view.rules).map((line) => element("p", {}, line)),
      );

    const shown = [element("pre", {}, formatView(game, view, { names })), rules];
    const isPlaying = !view.ending && view.viewer !== null && seatsIn(game, view).includes(view.viewer);
    typing.hidden = !isPlaying;
    if (!isPlaying) return shown;

    typing.onsubmit = (event): void => {
      event.preventDefault();
      const check = readMove(game, view, String(new FormData(typing).get("text")), { names });
      if (check.ok) send(check.move);
      else report(check);
    };
    const moves = game.legalMoves(view).slice(0, MAX_BUTTONS);
    return [
      ...shown,
      element("p", {}, ...moves.map((move) => button(format.move(move), () => send(move)))),
      button("Resign", () => confirm("Give this game up?") && client.moves.resign!()),
    ];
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
