// Each line of the fixtures has a file as a release wrote it, and what that release showed on opening it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkSetup } from "cardshed/table";
import { expect, test } from "vitest";
import { readRoom, writeRoom } from "../server/room-file";
import { snapshotOf } from "../shared/snapshot";
import { readSitting } from "../shared/stored";
import { readSave, writeSave } from "../src/solo/save-format";
import { linesOf } from "../src/table/log-lines";
import { serverWith, temporaryFolder, visit } from "./client";

const ID = "1".repeat(18);

const occupant = ({ person, bot }) => [person?.token, bot];

function casesIn(kind) {
  const read = (version) =>
    readFileSync(new URL(`stored/${kind}-v${version}.jsonl`, import.meta.url), "utf8");
  return [1, 2].flatMap((version) => read(version).trim().split("\n")).map((line) => JSON.parse(line));
}

function expectWhole(sitting, text, { state, events, ...shown }) {
  const snapshot = snapshotOf(sitting, 0);
  const { totals, played } = snapshot.match;
  // A state gains the defaults of options that came later.
  expect(sitting.table.state).toMatchObject(state);
  const { length, count, nextDealer, ...setup } = JSON.parse(text).setup;
  expect(snapshot.setup).toEqual(checkSetup({ ...setup, match: { ...length, count, nextDealer } }).setup);
  expect({ ...snapshot, totals, played }).toMatchObject(shown);
  // A resignation used to be logged as going out.
  const types = linesOf(snapshot).map(({ type }) => type.replace("resigned", "wentOut"));
  expect(types.slice(-80)).toEqual(events.split(" ").filter(Boolean).slice(-80));
}

test.each(casesIn("saves"))("a save opens whole, and again once saved: $name", ({ text, shown }) => {
  const { bots, pace } = JSON.parse(text);
  const { solo } = readSave(text);
  for (const opened of [solo, readSave(writeSave(solo)).solo]) {
    expect(opened).toMatchObject({ bots, pace });
    expectWhole(opened.sitting, text, shown);
  }
});

test.each(casesIn("rooms"))("a room opens whole, and again once saved: $name", ({ text, shown }) => {
  const { seats, started, table, revision = table.revision } = JSON.parse(text);
  const folder = temporaryFolder();
  writeFileSync(join(folder, `${ID}.json`), text);
  const first = readRoom(folder, ID);
  writeRoom(folder, ID, first);
  for (const opened of [first, readRoom(folder, ID)]) {
    expect(opened.started).toBe(started);
    expect(opened.seats.map(occupant)).toEqual(seats.map(occupant));
    // The table hears of each seat that had been left.
    const left = started ? seats.filter(({ person, bot }) => !person && !bot).length : 0;
    expect(opened.sitting.table.revision).toBe(revision + left);
    expectWhole(opened.sitting, text, shown);
  }
});

test.each(casesIn("rooms"))("a room goes on under the same names: $name", async ({ text, shown }) => {
  const roomsFolder = temporaryFolder();
  writeFileSync(join(roomsFolder, `${ID}.json`), text);
  const { seats, started } = JSON.parse(text);
  const host = await visit(await serverWith({ roomsFolder, botPaceMs: 600_000 }), ID, seats[0].person.token);
  const underWay = started && !host.room.snapshot.finished;
  expect(await host.ask({ type: "deal" })).toBeNull();
  expect(host.room.snapshot).toMatchObject({ finished: false, ...(underWay && { names: shown.names }) });
});

test("a match that 1.2.0 gave to those who stayed is still theirs", () => {
  const { text } = casesIn("rooms").find(({ name }) => name.includes("leader left"));
  const { notes } = snapshotOf(readSitting(JSON.parse(text)), 0).result;
  expect(notes).toContain("Ann won the match, with the lowest total of those who stayed.");
});
