// Tables that 2.0.0 stored, under the house rules that it added or corrected. Never record them again.
import { readFileSync } from "node:fs";
import { parseTable, snapshotFor, submit } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import { expect, test } from "vitest";

const tables = readFileSync(new URL("tables.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(tables)("table %# opens, shows what it did and plays on as it did", (stored) => {
  const game = gameFor(stored.table.state);
  let table = parseTable(game, JSON.stringify(stored.table));
  expect(snapshotFor(game, table, 0, { since: table.revision - 3 })).toMatchObject(stored.snapshot);
  for (const [seat, request] of stored.requests) {
    const answer = submit(game, table, seat, request, { revision: table.revision });
    expect(answer).toMatchObject({ ok: true });
    table = answer.table;
  }
  expect(table).toMatchObject(stored.end);
});
