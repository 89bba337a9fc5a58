// Each line of the fixtures has a file as a release wrote it, and what that release showed on opening it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRoom, writeRoom } from "../server/room-file";
import { snapshotOf } from "../shared/snapshot";
import { readSave, writeSave } from "../src/solo/save-format";
import { linesOf } from "../src/table/log-lines";
import { temporaryFolder } from "./client";

const ID = "1".repeat(18);

function casesIn(kind) {
  const read = (version) =>
    readFileSync(new URL(`stored/${kind}-v${version}.jsonl`, import.meta.url), "utf8");
  return [1, 2].flatMap((version) => read(version).trim().split("\n")).map((line) => JSON.parse(line));
}

function expectWhole(sitting, text, { state, events, ...shown }) {
  const snapshot = snapshotOf(sitting, 0);
  const { setup, match, canUndo, names, deals, previous } = snapshot;
  const { totals, played } = match;
  // A state gains the defaults of options that came later.
  expect(sitting.table.state).toMatchObject(state);
  expect(setup).toEqual(JSON.parse(text).setup);
  expect({ totals, played, canUndo, names, deals, previous }).toMatchObject(shown);
  const types = linesOf(snapshot).map(({ type }) => type);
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
    expect(opened).toMatchObject({ seats, started });
    expect(snapshotOf(opened.sitting, 0).revision).toBe(revision);
    expectWhole(opened.sitting, text, shown);
  }
});
