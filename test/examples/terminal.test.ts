import { PassThrough } from "node:stream";
import { kingsCorner } from "cardshed";
import { openTable, submit } from "cardshed/table";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { demo } from "../../examples/terminal/demo";
import { mapOffers } from "../../examples/terminal/games";
import { play } from "../../examples/terminal/play";
import { openTerminal, printer, Quit } from "../../examples/terminal/terminal";
import { scripted, session, start } from "./terminal-player";

const cardsIn = (text: string) => text.match(/\b[2-9TJQKA][CDHS]\b/g) ?? [];

vi.mock("cardshed/table", async (original) => {
  const table = await original<typeof import("cardshed/table")>();
  return { ...table, submit: vi.fn(table.submit) };
});
const real = await vi.importActual<typeof import("cardshed/table")>("cardshed/table");

describe("the menu", () => {
  test.each([
    ["Palace", ["", "", ""], "greedy"],
    ["Palace with a preset", ["palace", "backpacker", "bully, 3"], "firebug"],
    ["Kings Corner", ["2", "bicycle", "greedy greedy"], "greedy 2"],
  ])("leads through a whole game of %s and back", async (_, answers, opponent) => {
    const screen = await session(answers, "1");
    expect(screen).toContain(`${opponent} played`);
    expect(screen).toMatch(/The game is over[\s\S]* won\.\n +Place +Player +Points[\s\S]*Watch a demo$/);
  });

  test("offers the demo", async () => {
    expect(await session(["3"])).toMatch(/== Palace[\s\S]*== Kings Corner/);
  });

  test("asks again after a bad choice, and says why", async () => {
    const screen = await session(["9", "1", "1", "nobody", "1 1 1 1 1", "1"]);
    expect(screen).toContain("Pick a number from 1 to 3");
    expect(screen).toContain('There is no opponent "nobody"');
    expect(screen).toContain("5 players at most");
    expect(screen).toContain("1) arrange");
  });
});

describe("a game", () => {
  test("tells the rules, gives a hint, and lets the player resign", async () => {
    const screen = await session(["1", "backpacker", "1", "help", "hint", "Resign"]);
    expect(screen).toMatch(/An 8 skips[\s\S]*Try arrange[\s\S]*You resigned[\s\S]*beginner won/);
  });

  test("takes a move back, or says why not", async () => {
    const screen = await session(["2", "1", "1", "undo", "1", "UNDO"]);
    const [first, , again] = screen.match(/Hand .*/g)!;
    expect(screen).toMatch(/no move[\s\S]*You played[\s\S]*You took your move back/i);
    expect(again).toBe(first);
  });

  test("takes typed moves, and gives the reason for each refusal", async () => {
    const start = kingsCorner.deal({ players: 2, seed: "test" });
    const notHeld = `play ${start.stock[0]} N`;
    const refusal = kingsCorner.checkMove(start, kingsCorner.parseMove(notHeld, 0));
    const screen = await session(["2", "1", "1", "dance", "0", "", "help", notHeld, "END turn"]);
    expect(screen).toContain('"dance" is not a move');
    expect(screen.match(/Pick a number from 1 to/g)).toHaveLength(2);
    expect(screen.match(/Moves look like/g)).toHaveLength(2);
    expect(screen).toContain(refusal.ok ? "a refusal" : refusal.message);
    expect(screen).toContain(`You drew ${start.stock.at(-1)}`);
  });

  test.each([0, 1])("shows the player's hand and no hidden card (game %i)", async (which) => {
    const run = mapOffers((offer) => async () => {
      const { game } = offer;
      const table = openTable(game, { players: 3, seed: "secrets" });
      const { start } = table;
      const seen = new Set<string>();
      const note = (state: typeof start) => {
        for (const card of cardsIn(JSON.stringify(game.viewFor(state, 0)))) seen.add(card);
      };
      vi.mocked(submit).mockImplementation((...request) => {
        const answer = real.submit(...request);
        if (answer.ok) note(answer.table.state);
        return answer;
      });
      onTestFinished(() => void vi.mocked(submit).mockReset());
      note(start);
      const { terminal, lines } = scripted([], "1");
      const print = (text: string) => {
        if (!text.includes(offer.help)) expect(cardsIn(text).filter((card) => !seen.has(card))).toEqual([]);
        terminal.print(text);
      };
      await play({ ...terminal, print }, offer, { table, opponents: offer.bots.slice(0, 2) }, "secrets");
      const hand = lines.join("\n").match(/Hand .*/)![0];
      expect(cardsIn(hand).sort()).toEqual([...start.players[0]!.hand].sort());
      expect(lines.join("\n")).toMatch(/drew a card/);
    });
    await run[which]!();
  });
});

test("the demo is a spectator's log, fixed by its seed", async () => {
  const logOf = async (seed: string) => {
    const lines: string[] = [];
    await demo((text) => lines.push(text), seed);
    return lines.join("\n").replaceAll(`seed ${seed}`, "");
  };
  const log = await logOf("a");
  expect(log.match(/The game is over/g)).toHaveLength(2);
  expect(cardsIn(log.match(/drew [^.]*/g)!.join())).toEqual([]);
  expect(await logOf("a")).toBe(log);
  expect(await logOf("b")).not.toBe(log);
});

describe("the keyboard", () => {
  function keyboard() {
    const input = new PassThrough();
    const output = Object.assign(new PassThrough(), { isTTY: true }).resume();
    return { input, terminal: openTerminal(input, output, () => {}) };
  }

  test.each([
    ["quit", " Quit\r"],
    ["Ctrl-C", "\x03"],
    ["Ctrl-D", "\x04"],
  ])("%s leaves", async (_, keys) => {
    const { input, terminal } = keyboard();
    const asked = terminal.ask(">");
    input.write(keys);
    await expect(asked).rejects.toBeInstanceOf(Quit);
  });

  test("Ctrl-C leaves while the bots play", async () => {
    const { input, terminal } = keyboard();
    input.write("\x03");
    await expect(terminal.pause()).rejects.toBeInstanceOf(Quit);
  });

  test("keeps lines that were typed ahead", async () => {
    const { input, terminal } = keyboard();
    input.write("1\r play 7H \r");
    expect([await terminal.ask(">"), await terminal.ask(">")]).toEqual(["1", "play 7H"]);
  });
});

test("only red cards are painted, and only when asked", () => {
  const output = new PassThrough();
  const write = vi.spyOn(output, "write");
  for (const color of [true, false]) printer(output, color)("play 7H 7S");
  expect(write.mock.calls).toEqual([["play \x1b[31m7H\x1b[39m 7S\n"], ["play 7H 7S\n"]]);
});

describe("the program, without a terminal", () => {
  test("plays both games", async () => {
    const { code, stdout, stderr } = await start([]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toMatch(/^== Palace[\s\S]* won\.[\s\S]*== Kings Corner[\s\S]* won\./);
    expect(stdout).not.toContain("\x1b");
  });

  test("stops quietly when its pipe is closed", async () => {
    expect(await start([], { closeOutput: true })).toMatchObject({ code: 0, stderr: "" });
  });

  test("explains a bad flag", async () => {
    const { code, stderr } = await start(["--dmeo"]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/^Unknown option '--dmeo'[\s\S]*Usage/);
  });
});
