import { PGlite } from "@electric-sql/pglite";
import pg from "pg";

/** What `pg` and PGlite have in common. */
export interface Database {
  query<Row extends object>(sql: string, values?: unknown[]): Promise<{ readonly rows: Row[] }>;
}

/** The PostgreSQL server at `url` or, with none, a PGlite in this process's memory. */
export function connect(url: string | undefined): Database {
  if (!url) return new PGlite();
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5000 });
  // Without a listener, an idle connection that breaks would end the process.
  return pool.on("error", (error) => console.error(`Lost a database connection: ${error.message}`));
}
