import { PassThrough } from "node:stream";
import { formatCard, kingsCorner, parseCard } from "cardshed";
import { botsFor } from "cardshed/bots";
import { checkSetup, openTable, submit } from "cardshed/table";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { demo } from "../../examples/terminal/demo";
import { play } from "../../examples/terminal/play";
import { openTerminal, printer, Quit } from "../../examples/terminal/terminal";
import { scripted, session, start } from "./terminal-player";

const cardsIn = (text: string) => (text.match(/\b([2-9TJQKA][CDHS]\b|\w+[♣♦♥♠])/g) ?? []).map(parseCard);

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
    const screen = await session(answers, "#1");
    expect(screen).toContain(`${opponent} played`);
    expect(screen).toMatch(/You: .* points?\n[\s\S]*The game is over.*\nWon by [\s\S]*Play a setup$/);
    expect(screen).not.toMatch(/match|Totals/);
  });

  test("offers the demo", async () => {
    expect(await session(["3"])).toMatch(/== Palace[\s\S]*== Kings Corner/);
  });

  test("asks again after a bad choice, and says why", async () => {
    const screen = await session(["9", "1", "1", "nobody", "1 1 1 1 1", "1"]);
    expect(screen).toContain("Pick a number from 1 to 4");
    expect(screen).toContain('There is no opponent "nobody"');
    expect(screen).toContain("6 players need 54 cards");
    expect(screen).toContain("#1 Lay");
  });

  test("plays a whole match from the text of a setup", async () => {
    const text = "kings-corner_players.3_handSize.3_with.chips_match.deals.2";
    const screen = await session(["4", "chess", "4", `https://example.org/#${text}`, ""], "#1");
    expect(screen).toContain('not "chess"');
    expect(screen).toContain(`You, greedy 1, greedy 2 ==\nSetup: ${text}\n`);
    expect(screen).toMatch(
      /The pot holds 3 chips[\s\S]*Totals[\s\S]*Deal 2[\s\S]*Totals.*\n.* won the match/,
    );
  });
});

describe("a game", () => {
  test("tells the rules, gives a hint, and lets the player resign", async () => {
    const screen = await session(["1", "backpacker", "1", "help", "hint", "Resign"]);
    expect(screen).toMatch(/An 8 skips[\s\S]*face up\. It [\s\S]*You resigned[\s\S]*Won by beginner/);
  });

  test("takes a move back, or says why not", async () => {
    const screen = await session(["2", "1", "1", "undo", "#1", "UNDO"]);
    const [first, , again] = screen.match(/You: hand .*/g)!;
    expect(screen).toMatch(/no move[\s\S]*You played[\s\S]*You took your move back/i);
    expect(again).toBe(first);
  });

  test("takes typed moves, and gives the reason for each refusal", async () => {
    const start = kingsCorner.deal({ players: 2, seed: "test" });
    const notHeld = `play ${start.stock[0]} N`;
    const screen = await session(["2", "1", "1", "dance", "#0", "#99", "help", notHeld, "END turn"]);
    expect(screen).toContain('"dance" is not a move');
    expect(screen.match(/Pick a move from #1 to/g)).toHaveLength(2);
    expect(screen.match(/Moves look like/g)).toHaveLength(2);
    expect(screen).toContain(`${formatCard(start.stock[0])} is not in your hand`);
    expect(screen).toContain(`You drew ${formatCard(start.stock.at(-1))}`);
  });

  test.each(["palace", "kings-corner"])("shows the player's hand and no hidden card in %s", async (id) => {
    const { game, setup } = checkSetup({ game: id, players: 3 });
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
    const { terminal, lines } = scripted([], "#1");
    const print = (text: string) => {
      if (!text.includes("Moves look like"))
        expect(cardsIn(text).filter((card) => !seen.has(card))).toEqual([]);
      terminal.print(text);
    };
    const { beginner, greedy } = botsFor(game);
    await play({ game, setup, table, bots: [null, beginner, greedy] }, print, { ...terminal, print });
    const hand = lines.join("\n").match(/You: hand [^;\n]*/)![0];
    expect(cardsIn(hand).sort()).toEqual([...start.players[0]!.hand].sort());
    expect(lines.join("\n")).toMatch(/drew a card/);
  });
});

test("the demo is a spectator's log, fixed by its seed", async () => {
  const logOf = async (seed: string) => {
    const lines: string[] = [];
    await demo((text) => lines.push(text), { seed, chosen: {} });
    return lines.join("\n").replaceAll(`seed ${seed}`, "");
  };
  const log = await logOf("a");
  expect(log.match(/^Won by/gm)).toHaveLength(2);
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
  for (const color of [true, false]) printer(output, color)("play 10♥ 7♠");
  expect(write.mock.calls).toEqual([["play \x1b[31m10♥\x1b[39m 7♠\n"], ["play 10♥ 7♠\n"]]);
});

describe("the program, without a terminal", () => {
  test("plays both games", async () => {
    const { code, stdout, stderr } = await start([]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toMatch(/== Palace[\s\S]*Won by[\s\S]*== Kings Corner[\s\S]*Won by/);
    expect(stdout).not.toContain("\x1b");
  });

  test("plays only the setup that it is given", async () => {
    const { code, stdout } = await start(["--setup", "kings-corner_players.4_with.partnerships"]);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^Bots play.*\n\n== Kings Corner[\s\S]*The partners are[\s\S]*Won by .* and .*\n$/,
    );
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
