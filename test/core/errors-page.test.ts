// docs/errors.md, compared with the code.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { literalsOf, readPage, rowsUnder } from "../support/manual";

const page = readPage("errors");

test("each error code has a row, in the order in which refusals are given", () => {
  const [forMoves, others] = ["MoveErrorCode", "ErrorCode"].map((type) =>
    literalsOf(type, "src/errors/index.ts"),
  );
  const shown = [...rowsUnder("code", page).keys()];
  expect(shown.slice(0, forMoves.length)).toEqual(forMoves);
  expect(shown.slice(forMoves.length).sort()).toEqual(others.sort());
});

test("each reason that only readMove or a table gives has a row", () => {
  const kinds = ["TextReason", "TableReason"].flatMap((type) => literalsOf(type, "src/errors/reason.ts"));
  expect([...rowsUnder("`reason.kind`", page).keys()].sort()).toEqual(kinds.sort());
});

/** For each limit, the file that sets it and the code that stands just before the number. */
const LIMITS = {
  "players in a deal": ["core/seats", "MAX_PLAYERS = "],
  "seats at a table": ["core/seats", "MAX_PLAYERS = "],
  "moves in a deal at a table": ["table/limits", "moves: "],
  "undos by one seat": ["table/limits", "undos: "],
  "deals in a match at a table": ["table/limits", "deals: "],
  "entries in a record": ["frontend/record", "MAX_ENTRIES = "],
  "text of a record": ["frontend/record", "MAX_MEGABYTES = "],
  "text for parseTable": ["table/parse", "MAX_MEGABYTES = "],
  "text for parseState and parseView": ["core/create-game", "parseJson\\(json, "],
  "text for readMove, parseMove and parseCard": ["cards/parse", "MAX_TYPED = "],
  "text for checkSetup": ["table/setup/check-setup", "MAX_TEXT = "],
  "fields in one object of a setup": ["frontend/issues", "MAX_FIELDS = "],
  "values in an object that is passed as a state or as options": ["core/validation/json", "MAX_VALUES = "],
  "size of all variants' data together": ["core/variants/data", "MAX_DATA_BYTES = "],
  "nesting of a variant's data or event details": ["core/validation/json", "MAX_DATA_DEPTH = "],
  "length of a choice": ["core/moves/move-shape", "S\\{1,"],
  "moves in playGame": ["bots/play-game", "maxMoves = "],
};

test("each limit is the one that the code has", () => {
  const numberIn = (text, pattern) => Number(pattern.exec(text)[1].replace(/\D/g, ""));
  const shown = [...rowsUnder("what", page)].map(([what, [limit]]) => [
    what,
    numberIn(limit, /([\d,]+)\D*$/),
  ]);
  const inCode = Object.entries(LIMITS).map(([what, [file, before]]) => [
    what,
    numberIn(readFileSync(`src/${file}.ts`, "utf8"), new RegExp(`${before}([\\d_]+)`)),
  ]);
  expect(shown).toEqual(inCode);
});
