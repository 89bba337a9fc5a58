import pg from "pg";

/** What `pg` and PGlite have in common. Each query is a transaction of its own. */
export interface Database {
  query<Row extends object>(sql: string, values?: unknown[]): Promise<{ readonly rows: Row[] }>;
}

/** PostgreSQL's code for a transaction that it rolled back under `repeatable read` or `serializable`. */
const SERIALIZATION_FAILURE = "40001";

/** A pool of connections to the PostgreSQL server at `url`. It waits `timeoutMs` for a connection or an answer. */
export function connect(url: string, timeoutMs: number = 5000): Database & { end(): Promise<void> } {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: timeoutMs,
    // Gives up on a connection that has gone silent, so that the pool replaces it.
    query_timeout: timeoutMs,
    // Stops the statement on the server too, where it could otherwise go on waiting for a lock.
    statement_timeout: timeoutMs,
  });
  // Without a listener, an idle connection that breaks would end the process.
  pool.on("error", (error) => console.error(`Lost a database connection: ${error.message}`));

  return {
    async query<Row extends object>(sql: string, values?: unknown[]): Promise<{ rows: Row[] }> {
      for (;;) {
        try {
          return await pool.query<Row>(sql, values);
        } catch (error) {
          if ((error as pg.DatabaseError).code !== SERIALIZATION_FAILURE) throw error;
        }
      }
    },
    end: () => pool.end(),
  };
}
