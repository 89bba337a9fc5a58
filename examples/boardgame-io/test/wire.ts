import type { Game, GameTypes } from "cardshed";
import type { Bot } from "cardshed/bots";
import { onTestFinished } from "vitest";
import { type Adapted, type ServerState, type TableView, toBoardGame } from "../src/adapter";
import { connect, type MatchRef, openMatch, type Ticket } from "../src/client";
import { playOut } from "../src/demo";
import { serve } from "../src/server";
import { gameOf, type HouseRules, type SetupData } from "../src/setup";

interface RawSocket {
  onAny(listener: (...packet: unknown[]) => void): void;
  once(event: string, listener: () => void): void;
  emit(...packet: unknown[]): void;
  close(): void;
  io: { engine: { write(text: string): void }; socket(namespace: string): RawSocket };
}

/** A real client, with its socket and every packet that reaches it. */
export function tapped<G extends GameTypes>(match: MatchRef<G>, ticket?: Ticket) {
  const connection = connect(match, ticket);
  onTestFinished(() => connection.client.stop());
  const { socket } = (connection.client as unknown as { transport: { socket: RawSocket } }).transport;
  const packets: unknown[][] = [];
  socket.onAny((...packet) => packets.push(structuredClone(packet)));
  const next = (event: string) => new Promise<void>((done) => socket.once(event, done));
  return { ...connection, seat: ticket ? Number(ticket.playerID) : null, socket, packets, next };
}

/** A server of its own for one test. */
export async function served<G extends GameTypes>(adapted: Adapted<G>) {
  const server = await serve([adapted]);
  onTestFinished(server.close);
  return server;
}

/** A dealt match, with a client for each seat and a spectator. */
export async function dealt<G extends GameTypes>(
  adapted: Adapted<G>,
  seats: number,
  setupData?: SetupData<G>,
) {
  const server = await served(adapted);
  const names = Array.from({ length: seats }, (_, seat) => `seat ${seat}`);
  const match = await openMatch(server.url, adapted, names, setupData);
  const players = match.tickets.map((ticket) => tapped(match, ticket));
  const spectator = tapped(match);
  const all = (count: number) => Promise.all([...players, spectator].map(({ after }) => after(count)));
  const stored = () => server.db.fetch(match.matchID, { state: true }).state;
  const truth = () => (stored().G as ServerState<G>).table!.state;
  await all(0);
  players[0]!.client.moves.deal!();
  await all(1);
  return { server, match, players, spectator, all, stored, truth };
}

function cardsIn(value: unknown): string[] {
  return JSON.stringify(value).match(/\b[2-9TJQKA][CDHS]\b/g) ?? [];
}

/** The cards that lie open to a seat, worked out without `viewFor`. With one deck, each card is unique. */
function openTo(seat: number | null, { stock: _, players, ...table }: GameTypes["state"]) {
  const rows = players.map((player, i) => ({
    ...player,
    faceDown: [],
    ...(i !== seat && { hand: [], lateKings: [] }),
  }));
  return cardsIn([table, rows]);
}

/**
 * Plays a whole match and lists every secret that reached a client before the end. The players name their
 * own cards in refused moves and beside legal ones, and a second spectator comes late and gets the log.
 */
export async function audit<G extends GameTypes>(
  game: Game<G>,
  bot: Bot<G>,
  { adapted = toBoardGame(game), ...setup }: { adapted?: Adapted<G> } & HouseRules<G> = {},
) {
  const table = await dealt(adapted, 3, setup);
  const { match, players, all, truth } = table;
  const watched = [...players, table.spectator].map((client) => ({ ...client, seen: new Set<string>() }));
  const leaks = new Set<string>();
  const kinds = new Set<unknown>();

  async function inspect(count: number) {
    await all(count);
    if (count === 6) {
      const late = tapped(match);
      await late.after(count);
      watched.push({ ...late, seen: new Set(watched.at(-1)!.seen) });
    }
    await Promise.all(watched.map(({ after }) => after(count)));
    const state = truth();
    if (state.ending) return;
    for (const { seat, packets, seen } of watched) {
      for (const card of openTo(seat, state)) seen.add(card);
      // The second item is the match's random ID, which can look like a card.
      for (const [kind, _matchID, ...body] of packets.splice(0)) {
        kinds.add(kind);
        const text = JSON.stringify(body);
        const secrets = match.tickets.map(({ credentials }) => credentials);
        const told =
          cardsIn(body).some((card) => !seen.has(card)) || secrets.some((word) => text.includes(word));
        if (told) leaks.add(`${kind} to ${seat === null ? "a spectator" : "a player"}`);
      }
    }
  }

  const careless: Bot<G> = {
    ...bot,
    name: "careless",
    async choose(view, context) {
      const { client, next } = players[view.viewer]!;
      const refused = next("update");
      client.moves.move!({ type: "play", player: view.viewer, cards: [...view.hand, ...view.hand] });
      await refused;
      return bot.choose(view, context);
    },
  };
  for (const { client } of players) {
    const send = client.moves.move!;
    client.moves.move = (move) => send({ ...move, note: (client.getState()!.G as TableView<G>).view!.hand });
  }
  await inspect(1);
  const score = await playOut(gameOf(game, setup), [careless, careless, careless], players, 1, inspect);
  return { ...table, score, leaks: [...leaks].sort(), kinds };
}
