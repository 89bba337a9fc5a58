import { createHash, randomBytes } from "node:crypto";
import type { Game, KingsCorner, Palace } from "cardshed";
import { parseTable, type Table } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import type { Database } from "./database";

/** The types of whichever game is on the table. */
export type Either = Palace | KingsCorner;

/** A stored table, as one request finds it. */
export interface Found {
  readonly game: Game<Either>;
  readonly table: Table<Either>;
  /** The seat that the token belongs to, if any. */
  readonly seat: number | null;
}

/** Only hashes of tokens are stored, so a copy of the database lets nobody move. */
function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Creates the SQL table if it is missing. The lock lets several processes start at once. */
export async function createSchema(db: Database): Promise<void> {
  await db.query(`DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('cardshed_tables'));
    CREATE TABLE IF NOT EXISTS cardshed_tables (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      token_hashes text[] NOT NULL,
      data jsonb NOT NULL,
      revision integer NOT NULL GENERATED ALWAYS AS ((data -> 'revision')::integer) STORED
    );
  END $$`);
}

/** Stores a new table, and makes a token for each seat. */
export async function insert(db: Database, table: Table<Either>): Promise<{ id: string; tokens: string[] }> {
  const tokens = table.state.players.map(() => randomBytes(24).toString("base64url"));
  const { rows } = await db.query<{ id: string }>(
    "INSERT INTO cardshed_tables (token_hashes, data) VALUES ($1, $2) RETURNING id",
    [tokens.map(hashOf), table],
  );
  return { id: rows[0]!.id, tokens };
}

/** The table with this id, if there is one. A damaged table throws. */
export async function find(db: Database, id: string, token: string): Promise<Found | undefined> {
  const { rows } = await db.query<{ data: { state: unknown }; seat: number | null }>(
    "SELECT data, array_position(token_hashes, $2) - 1 AS seat FROM cardshed_tables WHERE id = $1",
    [id, hashOf(token)],
  );
  if (!rows[0]) return undefined;
  const { data, seat } = rows[0];
  const game = gameFor(data.state);
  return { game, table: parseTable(game, data), seat };
}

/** Writes `table`, unless the stored one is no longer at `revision`. Tells whether it did. */
export async function replace(
  db: Database,
  id: string,
  revision: number,
  table: Table<Either>,
): Promise<boolean> {
  const { rows } = await db.query(
    "UPDATE cardshed_tables SET data = $3 WHERE id = $1 AND revision = $2 RETURNING id",
    [id, revision, table],
  );
  return rows.length === 1;
}
