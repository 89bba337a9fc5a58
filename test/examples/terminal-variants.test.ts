import { readdirSync, readFileSync } from "node:fs";
import { kingsCorner, type PalacePosition, palace } from "cardshed";
import { palaceBots } from "cardshed/bots";
import { checkSetup, openTable } from "cardshed/table";
import { describeVariants, gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { play } from "../../examples/terminal/play";
import { Quit } from "../../examples/terminal/terminal";
import { listVariants, readVariants } from "../../examples/terminal/variants";
import { thrownBy } from "../support/games";
import { scripted, session, start } from "./terminal-player";

const SHIPPED = [palace, kingsCorner].flatMap((game, i) =>
  describeVariants(game as typeof palace).map((variant) => ({ ...variant, answer: String(i + 1) })),
);

describe("--variants", () => {
  test.each([
    ["runs,attack"],
    [" Runs, ATTACK, "],
    ["runs attack"],
    ["runs;attack card"],
    ["runs", "attack"],
    ["runs=on,attack=true"],
    ['{"runs":true,"attack":true}'],
    [`'{"runs": true, "attack": true}'`],
  ])("reads %s", (...texts) => {
    expect(readVariants(texts)).toEqual({ runs: true, attack: true });
  });

  test.each([
    ["choose-next.rank=10", { chooseNext: { rank: "T" } }],
    ["choose next, no_lead.ranks=2+jack", { chooseNext: true, noLead: { ranks: ["2", "J"] } }],
    ["attack.rank = 3,attack.Victim=CHOSEN,attack", { attack: { rank: "3", victim: "chosen" } }],
    ["attack.leaves runs.shortest=4", { attack: { leaves: true }, runs: { shortest: 4 } }],
    ["runs.shortest=4,runs=off", { runs: false }],
    ["", {}],
  ])("reads %s", (text, chosen) => {
    expect(readVariants([text])).toEqual(chosen);
  });

  test.each([
    ["rusn", 'There is no variant "rusn": see --list-variants'],
    ['{"__proto__":true}', 'There is no variant "__proto__"'],
    ["{runs:true}", "not valid JSON"],
    ["attack.vitim=next", 'There is no option "vitim"'],
    ["runs.shortest=many", "Runs: Shortest run must be"],
    ['{"chips":null}', "Chips must be on or off"],
    ["attack,declaredWild", '"Attack card" and "Declared card" cannot both'],
    ["invert.rank=2,swapHands.rank=X,unbeatable.rank=1", "Unbeatable card: Card must be"],
  ])("refuses %s in one line", (text, reason) => {
    const error = thrownBy(() => readVariants([text]));
    expect(error.message).toContain(reason);
    expect(error.message).not.toContain("\n");
  });

  test.each([palace, kingsCorner] as (typeof palace)[])(
    "takes each setting as the list writes it: $id",
    (game) => {
      const list = listVariants(game.id);
      for (const { name, settings } of describeVariants(game)) {
        const block = list.match(new RegExp(`^  ${name} .*(\n    .*)*`, "m"))![0];
        const words = (block.match(/\.\w+=\S*/g) ?? []).map((setting) => name + setting);
        expect(words).toHaveLength(settings.length);
        const read = gameWith(game, readVariants([name, ...words]));
        expect(describeVariants(read)).toEqual(describeVariants(game));
        expect(read.variants).toEqual(gameWith(game, { [name]: true }).variants);
      }
    },
  );

  test("no variant is named in the code", () => {
    const folder = new URL("../../examples/terminal/", import.meta.url);
    const files = readdirSync(folder).filter((file) => file.endsWith(".ts"));
    const code = files.map((file) => readFileSync(new URL(file, folder), "utf8")).join();
    expect(SHIPPED.filter(({ name }) => new RegExp(`\\b${name}\\b`).test(code))).toEqual([]);
  });
});

describe("a game with variants", () => {
  test.each(SHIPPED)("is played to its end: $name", async ({ name, label, answer }) => {
    const screen = await session([answer, "1", "greedy greedy greedy"], "#1", name);
    expect(screen).toContain(`House rules: ${label}\n`);
    expect(screen).toMatch(/The game is over.*\nWon by/);
  });

  test("gets jokers if a variant needs them, and only then", async () => {
    expect(await session(["1", "1", "1"], undefined, "runs,attack")).toContain("Two jokers are added");
    expect(await session(["1", "1", "1"], undefined, "runs,attack.rank=J")).not.toContain("jokers");
  });

  test("says in a line why a table does not suit, and asks again", async () => {
    const screen = await session(["2", "1", "1", "1 1 1"], undefined, "partnerships");
    expect(screen).toMatch(/^Partnerships: It takes an even number of players, four or more\n[\s\S]*Stock/m);
  });

  async function choosing(variants: object, hand: PalacePosition["pile"], answers: string[], position = {}) {
    const { game, setup } = checkSetup({ game: "palace", players: 3, variants });
    const players = [{ hand }, { hand: ["3C", "4C"] }, { hand: ["3D", "4H"] }];
    const table = openTable(game, { players: 3, start: game.fromPosition({ players, ...position }) });
    const { terminal, lines } = scripted(answers);
    const bots = [null, palaceBots.greedy, palaceBots.hunter];
    await expect(play({ game, setup, table, bots }, terminal.print, terminal)).rejects.toBeInstanceOf(Quit);
    return lines.join("\n");
  }

  test.each([
    ["#1", "hunter"],
    ["q nobody", "", "hunter"],
    ["play QH", "nobody", "Hunter"],
    ["play QH choose 0", "hunter"],
  ])("asks a choice in words: %s", async (...answers) => {
    const screen = await choosing({ chooseNext: true }, ["QH", "QS", "QD"], ["hint", ...answers]);
    expect(screen).toMatch(/Who goes next\? Choose greedy or hunter/);
    expect(screen).toMatch(/You played Q.*\nhunter /);
    expect(screen).not.toContain(" choose ");
  });

  test("takes a choice that is typed with the move", async () => {
    const screen = await choosing({ chooseNext: true }, ["QH", "4D"], ["play QH choose 2"]);
    expect(screen).toMatch(/You played Q♥.*\nhunter /);
    expect(screen).not.toContain("Who goes next");
  });

  test("gives a hint's choice in words", async () => {
    const screen = await choosing({ chooseNext: true, noLead: { ranks: ["2"] } }, ["QH", "2D"], ["hint"]);
    expect(screen).toMatch(/Play Q♥: (greedy|hunter)\. /);
  });

  test.each([
    ["5", "5"],
    ["9", "9"],
    ["king", "K"],
    ["K", "K"],
    ["t", "T"],
  ])("reads the rank %s as a rank", async (answer, rank) => {
    const screen = await choosing({ declaredWild: { rank: "9" } }, ["9H", "4D"], ["play 9H", answer]);
    const typed = await choosing({ declaredWild: { rank: "9" } }, ["9H", "4D"], [`play 9H choose ${rank}`]);
    expect(screen.match(/You played.*/)![0]).toBe(typed.match(/You played.*/)![0]);
  });

  test("shows the status of a house rule", async () => {
    const screen = await choosing({ invert: { resets: false } }, ["9H", "4D", "KD"], ["9"]);
    expect(screen).toMatch(/You played 9♥[\s\S]*The order is upside down.*\nYour turn/);
  });

  test.each([
    ["7", /You jumped in\. You played 7♠/],
    ["", /#1 Play 7♠\ngreedy picked up/],
  ])("offers a play out of turn, and takes %j as the answer", async (answer, expected) => {
    const stock = ["KC", "7S"];
    expect(await choosing({ layDrawnCard: true }, ["7H", "4D", "KD"], ["7", answer], { stock })).toMatch(
      expected,
    );
  });
});

describe("the program", () => {
  test("gives each game of the demo its own variants, at a table that suits them", async () => {
    const { code, stdout } = await start([
      "--variants",
      "runs,",
      "attack",
      "--variants=partnerships",
      "--demo",
    ]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/Two jokers[\s\S]*House rules: Attack card, Runs\n[\s\S]*Won by/);
    expect(stdout).toMatch(
      /== Kings Corner: ([^,]+, ){3}.*\n.*\nHouse rules: Partnerships\n[\s\S]*Won by .* and /,
    );
  });

  test("lists the variants", async () => {
    const { stdout } = await start(["--list-variants"]);
    for (const { name, description } of SHIPPED)
      expect(stdout.replace(/ +/g, " ")).toContain(`${name} ${description}`);
  });

  test.each(["--variants=rusn", "--setup=palace_players.9", "--setup=palace_players.2 --variants=runs"])(
    "leaves with one line on %s",
    async (flags) => {
      expect(await start(flags.split(" "))).toEqual({
        code: 2,
        stdout: "",
        stderr: expect.stringMatching(/^.+\n$/),
      });
    },
  );
});
