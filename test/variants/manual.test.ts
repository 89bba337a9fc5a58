// The manual's pages on variants and hooks, compared with the code.
import { readFileSync } from "node:fs";
import { kingsCorner, palace } from "cardshed";
import { describeVariants, gameWith } from "cardshed/variants";
import { expect, test } from "vitest";
import { partsOf } from "../../src/core/parts";
import { COMMON_HOOKS } from "../../src/core/variants/hooks";
import { GAMES } from "../support/games";
import { codeIn, expectOptionRows, readPage, rowsUnder, sectionsIn } from "../support/manual";
import { plugged } from "../support/variants";

const variantsPage = readPage("variants");
const shipped = GAMES.flatMap((game) => describeVariants(game).map((variant) => ({ game, ...variant })));
const sorted = (names) => [...names].sort();

test("each shipped variant has a heading, and the page counts them rightly", () => {
  expect(sorted(sectionsIn(variantsPage).keys())).toEqual(sorted(shipped.map(({ name }) => name)));
  expect(variantsPage).toContain(`the ${shipped.length} that ship`);
});

test.each(shipped)("$name is shown with its settings and its status", ({ game, name, settings }) => {
  const section = sectionsIn(variantsPage).get(name);
  expectOptionRows(rowsUnder("setting", section), settings);

  const file = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const source = readFileSync(`src/variants/${game.id}/${file}.ts`, "utf8");
  const type = /^export type \w+Status = ({[^}]*})/m.exec(source)?.[1];
  const inCode = type?.replace(/readonly (\w+): ("\w+")?[^;}]*/g, (_, field, kind) =>
    kind ? `${field}: ${kind}` : field,
  );
  const shown = /^\*\*Status:\*\* `([^`]+)`/m.exec(section)?.[1];
  expect(shown?.match(/\w+/g)).toEqual(inCode?.match(/\w+/g));
});

test("the table of refused pairs has exactly the pairs that some settings make contradict", () => {
  const pairsOf = (names) => names.flatMap((one, i) => names.slice(i + 1).map((other) => [one, other]));
  const keyOf = (pair) => sorted(pair).join();
  const rows = variantsPage.slice(variantsPage.indexOf("### Pairs that are refused")).match(/(^\|.*\n)+/m)[0];
  const shown = rows.split("\n").flatMap((row) => pairsOf(codeIn(row.split("|")[1] ?? "")));

  const refused = GAMES.flatMap((game) => {
    // Every variant gets the same rank, and its smallest count.
    const clashing = describeVariants(game).map(({ name, settings }) => {
      const values = settings.flatMap(({ name, min }) =>
        name === "rank" ? [[name, "9"]] : min ? [[name, min]] : [],
      );
      return [name, Object.fromEntries(values)];
    });
    return pairsOf(clashing).filter((pair) => isRefused(game, Object.fromEntries(pair)));
  });
  expect(sorted(shown.map(keyOf))).toEqual(sorted(refused.map((pair) => keyOf(pair.map(([name]) => name)))));
});

function isRefused(game, chosen) {
  try {
    gameWith(game, chosen);
    return false;
  } catch (error) {
    if (error.code === "invalid-options") return true;
    throw error;
  }
}

const [hooksPart, commonPart, palacePart] = readPage("hooks").split(/^## Actions.*/m);
const palaceHooks = partsOf(palace).engine.ownHooks;
const hooks = [...COMMON_HOOKS, ...palaceHooks];

test("each hook has a heading, and a place in the overview", () => {
  expect(sorted(sectionsIn(hooksPart).keys())).toEqual(sorted(hooks));
  expect(sorted(codeIn([...rowsUnder("to do this", hooksPart).values()].join()))).toEqual(sorted(hooks));
});

/** The names of the parameters in the first signature of a function. */
function parametersOf(name, text) {
  const [, list] = new RegExp(`^ *${name}\\??\\(([^]*?)\\): `, "m").exec(text);
  return list.replace(/{[^}]*}/g, "").match(/\w+(?=:)/g);
}

test.each(hooks)("the hook %s is shown with its signature and an example", (hook) => {
  const section = sectionsIn(hooksPart).get(hook);
  expect(parametersOf(hook, section)).toEqual(
    parametersOf(hook, readFileSync("src/core/api/variant.ts", "utf8")),
  );
  expect(/```ts\n(.*?)```/s.exec(section)[1]).toMatch(new RegExp(`\\b${hook}[:(]`));
  expect(section.includes("Palace only.")).toBe(palaceHooks.includes(hook));
});

/** The names of all that `afterMove` is given in a game, but for the two functions of `combined`. */
function actionsIn(plain) {
  let names = [];
  const game = plugged(plain, {
    afterMove(_state, _move, { fits, hasEffect, ...actions }) {
      names = Object.keys(actions);
    },
  });
  const state = game.deal({ players: 2, seed: 1 });
  game.applyMove(state, game.legalMoves(state)[0]);
  return sorted(names);
}

test("each action has a heading, among those of both games or those of Palace", () => {
  const [common, own] = [commonPart, palacePart].map((part) => [...sectionsIn(part).keys()]);
  expect(sorted(common)).toEqual(actionsIn(kingsCorner));
  expect(sorted([...common, ...own])).toEqual(actionsIn(palace));
});

test("each entry of a variant's text has a row", () => {
  const source = readFileSync("src/core/api/variant-text.ts", "utf8");
  const entries = source.match(/(?<=^ {2}readonly )\w+(?=\?)/gm);
  expect([...rowsUnder("entry", readPage("custom-variants")).keys()]).toEqual(entries);
});
