import { Client, LobbyClient } from "boardgame.io/client";
import { SocketIO } from "boardgame.io/multiplayer";
import { gameById } from "cardshed";
import { checkSetup } from "cardshed/table";
import { toBoardGame } from "../adapter";
import { report, showForm } from "./dom";
import { showMatch } from "./match";

const lobby = new LobbyClient({ server: location.origin });

/** Creates the match that the form describes, and goes to its address. */
async function create(fields: FormData): Promise<void> {
  const check = checkSetup(fields.get("setup"));
  if (!check.ok) throw new Error(check.issues.map(({ message }) => message).join("\n"));
  const { game, players, rules, variants, match } = check.setup;
  if (Object.keys(match).length > 0)
    throw new Error("A match here is one deal, so leave out the setup's match");
  const { matchID } = await lobby.createMatch(game, { numPlayers: players, setupData: { rules, variants } });
  location.search = String(new URLSearchParams({ game, match: matchID }));
}

/** Shows a match to whoever holds a seat in this tab, or else to a spectator, who may take a free one. */
async function enter(name: string, matchID: string): Promise<void> {
  const game = toBoardGame(gameById(name));
  const { players } = await lobby.getMatch(name, encodeURIComponent(matchID));
  const stored = JSON.parse(sessionStorage.getItem(matchID) ?? "null");
  // The server ignores the credentials of a player who has left.
  const own = players.find(({ id, name }) => String(id) === stored?.playerID && name === stored.playerName);
  const ticket = own && !own.data?.left ? stored : null;
  if (!ticket && players.some((seat) => !seat.name))
    showForm("join", async (fields) => {
      const playerName = String(fields.get("player")).trim();
      const { playerID, playerCredentials } = await lobby.joinMatch(name, matchID, { playerName });
      sessionStorage.setItem(
        matchID,
        JSON.stringify({ playerID, playerName, credentials: playerCredentials }),
      );
      location.reload();
    });
  showMatch(
    Client({ game, matchID, multiplayer: SocketIO({ server: location.origin }), debug: false, ...ticket }),
  );
}

const query = new URLSearchParams(location.search);
if (query.has("match")) enter(query.get("game") ?? "", query.get("match")!).catch(report);
else showForm("create", create);
