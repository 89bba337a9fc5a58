import { readdirSync, readFileSync } from "node:fs";
import { parseTable, snapshotFor, submit } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import { expect, test } from "vitest";
import { asReleased } from "../released/as-released";

// Users hold tables like these. Every later version must open them: add files, and never change one.
const folder = new URL("../fixtures/tables/", import.meta.url);

test.each(readdirSync(folder))("%s opens, shows what it did and plays on as it did", (name) => {
  const { table, snapshot, requests, end } = JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  const game = gameFor(table.state);
  const opened = parseTable(game, JSON.stringify(table));
  expect(asReleased(opened)).toMatchObject({ ...table, format: 2 });
  const shown = snapshotFor(game, opened, 0, { since: table.revision - 3 });
  // More rules write to the log now, so more events may come before these.
  const earlier = asReleased(snapshotFor(game, opened, 0).events.slice(0, shown.eventsBefore));
  expect({ ...asReleased(shown), eventsBefore: earlier.length }).toMatchObject(snapshot);
  const played = requests.reduce(
    (now, [seat, request]) => submit(game, now, seat, request, { revision: now.revision }).table,
    opened,
  );
  expect(asReleased(played)).toMatchObject({ ...end, format: 2 });
});
