import type { LobbyClient } from "boardgame.io/client";
import { gameById } from "cardshed";
import { describeVariants } from "cardshed/variants";
import { byId, element, showForm } from "./dom";

function readJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text.trim() || "{}");
  } catch (cause) {
    throw new Error(`${what}: ${(cause as Error).message}`);
  }
}

/** A box for each variant of a game, and a field with its settings. */
function listVariants(id: string): void {
  const rows = describeVariants(gameById(id)).flatMap(({ name, label, description, settings }) => {
    const box = element("input", { type: "checkbox", name: "variant", value: name });
    const value = JSON.stringify(
      Object.fromEntries(settings.map((setting) => [setting.name, setting.value])),
    );
    return [
      element("label", {}, box, ` ${label}: ${description}`),
      element("textarea", {
        name,
        value,
        rows: 1,
        hidden: settings.length === 0,
        ariaLabel: `Settings of ${label}`,
      }),
    ];
  });
  byId("variants").replaceChildren(...rows);
}

/** The form that makes a match. The server checks its `setupData`, and its reason is shown. */
export function offerMatch(lobby: LobbyClient): void {
  const form = showForm("create", async (fields) => {
    const text = (name: string): string => String(fields.get(name));
    const names = fields.getAll("variant").map(String);
    const variants = Object.fromEntries(
      names.map((name) => [name, readJson(text(name), `Settings of ${name}`)]),
    );
    const { matchID } = await lobby.createMatch(text("game"), {
      numPlayers: Number(text("players")),
      setupData: { rules: readJson(text("rules"), "Rules"), variants },
    });
    location.search = String(new URLSearchParams({ game: text("game"), match: matchID }));
  });
  const game = form.querySelector("select")!;
  // Going back in the browser restores the game only once the page shows.
  window.onpageshow = game.onchange = (): void => listVariants(game.value);
  listVariants(game.value);
}
