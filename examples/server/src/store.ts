import type { Game, KingsCorner, Palace } from "cardshed";
import { parseTable, type Table } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import type { Database } from "./database";

/** The types of whichever game is on the table. */
export type Either = Palace | KingsCorner;

/** What a row holds. */
export interface Contents {
  readonly table: Table<Either>;
  /** For each seat, the hash of its token or of its invitation. */
  readonly hashes: readonly string[];
}

/** A row as one request found it. */
export interface Row extends Contents {
  readonly id: string;
  readonly game: Game<Either>;
}

/**
 * Creates the SQL table if it is missing. It looks first, because `CREATE TABLE IF NOT EXISTS` needs the right to
 * create tables even when this one exists. The lock lets several processes start at once.
 */
export async function createSchema(db: Database): Promise<void> {
  await db.query(`DO $$ BEGIN
    IF to_regclass('cardshed_tables') IS NOT NULL THEN RETURN; END IF;
    PERFORM pg_advisory_xact_lock(hashtext('cardshed_tables'));
    CREATE TABLE IF NOT EXISTS cardshed_tables (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      token_hashes text[] NOT NULL,
      data jsonb NOT NULL,
      revision integer NOT NULL GENERATED ALWAYS AS ((data -> 'revision')::integer) STORED
    );
  END $$`);
}

/** Stores a new row, and returns its id. */
export async function insert(db: Database, { table, hashes }: Contents): Promise<string> {
  const { rows } = await db.query<{ id: string }>(
    "INSERT INTO cardshed_tables (token_hashes, data) VALUES ($1, $2) RETURNING id",
    [hashes, table],
  );
  return rows[0]!.id;
}

/** The row with this id, if there is one. A damaged table throws. */
export async function find(db: Database, id: string): Promise<Row | undefined> {
  const { rows } = await db.query<{ data: { state: unknown }; hashes: string[] }>(
    "SELECT data, token_hashes AS hashes FROM cardshed_tables WHERE id = $1",
    [id],
  );
  if (!rows[0]) return undefined;
  const { data, hashes } = rows[0];
  const game = gameFor(data.state);
  return { id, game, table: parseTable(game, data), hashes };
}

/** Writes new contents, unless the row has changed since it was found. Returns whether it wrote. */
export async function replace(db: Database, found: Row, { table, hashes }: Contents): Promise<boolean> {
  const { rows } = await db.query(
    `UPDATE cardshed_tables SET data = $4, token_hashes = $5
     WHERE id = $1 AND revision = $2 AND token_hashes = $3 RETURNING id`,
    [found.id, found.table.revision, found.hashes, table, hashes],
  );
  return rows.length === 1;
}
