import { readdirSync, readFileSync } from "node:fs";
import { parseTable, snapshotFor, submit } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import { expect, test } from "vitest";

// Users hold tables like these. Every later version must open them: add files, and never change one.
const folder = new URL("../fixtures/tables/", import.meta.url);

test.each(readdirSync(folder))("%s opens, shows what it did and plays on as it did", (name) => {
  const { table, snapshot, requests, end } = JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  const game = gameFor(table.state);
  const opened = parseTable(game, JSON.stringify(table));
  expect(opened).toMatchObject(table);
  expect(snapshotFor(game, opened, 0, { since: table.revision - 3 })).toMatchObject(snapshot);
  expect(
    requests.reduce(
      (now, [seat, request]) => submit(game, now, seat, request, { revision: now.revision }).table,
      opened,
    ),
  ).toMatchObject(end);
});
