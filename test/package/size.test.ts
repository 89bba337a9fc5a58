import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

/** What a browser would download for some code, dependencies included. A Node module would fail the build. */
async function bundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  const bytes = gzipSync(outputFiles[0].contents).length;
  console.info(`${bytes} bytes: ${contents}`);
  return { text: outputFiles[0].text, bytes };
}

test("palace alone is at most 35 kB, and neither game brings the other", async () => {
  const palace = await bundle('export { palace } from "cardshed"');
  const corner = await bundle('export { kingsCorner } from "cardshed"');
  expect(palace.bytes).toBeLessThanOrEqual(35_000);
  const marks = ({ text }) =>
    ["flipStock", "stalemateAfter", "movePile", "lateKings", '"NE"', "highAces"].filter((word) =>
      text.includes(word),
    );
  expect([marks(palace), marks(corner)]).toEqual([
    ["flipStock", "stalemateAfter"],
    ["movePile", "lateKings", '"NE"', "highAces"],
  ]);
});

test("a typical app, with the table and the variants, holds no bots and no test kit", async () => {
  const { text } = await bundle(
    [
      'export { createFormatter, frames, palace, select } from "cardshed";',
      'export { openTable, parseTable, snapshotFor, submit } from "cardshed/table";',
      'export { describeVariants, gameFor, gameWith } from "cardshed/variants";',
    ].join(" "),
  );
  const marks = ["declaredWild", "undo-answered", "rollouts", "To reproduce"];
  expect(marks.filter((word) => text.includes(word))).toEqual(["declaredWild", "undo-answered"]);
});

test("a game alone brings none of the top-level helpers", async () => {
  const marks = [
    "How many cards each player is dealt",
    "Be the first",
    "There is no option",
    "transfers needs",
    "entries for a record",
    "nextDealer",
    "refusal must be",
    "one of a card, a slot",
  ];
  const found = async (names) => {
    const { text } = await bundle(`export ${names} from "cardshed"`);
    return marks.filter((mark) => text.includes(mark));
  };
  expect([await found("{ palace, kingsCorner }"), await found("*")]).toEqual([[], marks]);
});

test("a game with the helpers that every frontend uses holds none of the other's rules", async () => {
  const helpers = "createFormatter, checkRules, transfers, toRecord, select, frames, seatsToAsk";
  const table = "openTable, parseTable, snapshotFor, submit";
  const others = {
    palace: ["lateKings", "highAces", "corner-stays", "Dealt kings"],
    kingsCorner: ["stalemateAfter", "flipStock", "must-flip", "Chance card"],
  };
  for (const [game, words] of Object.entries(others)) {
    const { text } = await bundle(
      `export { ${game}, ${helpers} } from "cardshed"; export { ${table} } from "cardshed/table"`,
    );
    expect(
      Object.values(others)
        .flat()
        .filter((word) => !text.includes(word)),
    ).toEqual(words);
  }
});

test("a game brings no variant, and the main entry no table", async () => {
  const marks = async (code) => {
    const { text } = await bundle(code);
    return ["declaredWild", "partnerships", "undo-answered"].filter((word) => text.includes(word));
  };
  const helpers = "createFormatter, describeStatus, formatView, readMove, select";
  expect(await marks(`export { palace, kingsCorner, ${helpers} } from "cardshed"`)).toEqual([]);
  expect(await marks('export * from "cardshed"')).toEqual(["declaredWild", "partnerships"]);
  expect(await marks('export * from "cardshed/table"')).toHaveLength(3);
});

test("rankOf alone is at most 1 kB", async () => {
  expect((await bundle('export { rankOf } from "cardshed"')).bytes).toBeLessThanOrEqual(1000);
});

test("the other entries bundle for a browser", async () => {
  expect((await bundle('export * from "cardshed/bots"')).text).toContain("tournament");
  expect((await bundle('export * from "cardshed/testing"')).text).toContain("checkGame");
});
