import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test, vi } from "vitest";
import { firstMoveBut, folder, json, launch, MAIN, run, write } from "./program";

describe.concurrent("no bot, nor a process that it started, outlives the arena", () => {
  /** A bot with a child. In the second game of a process it runs `code`, after writing both ids to a file. */
  const parent = (name: string, code: string) =>
    write(
      `${name}.py`,
      firstMoveBut(`
    if kind == "hello": child = subprocess.Popen(["sleep", "300"], stdin=subprocess.DEVNULL); games = 0
    if kind == "start": games += 1
    if kind == "move" and games == 2:
        with open("${name}.tmp", "w") as ids: ids.write(f"{os.getpid()},{child.pid}")
        os.replace("${name}.tmp", "${name}.ids")
        ${code}`),
    );

  async function running(name: string) {
    const { stdout, stderr } = await run(
      "ps",
      ["-o", "stat=", "-p", readFileSync(join(folder, `${name}.ids`), "utf8")],
      folder,
    );
    expect(stderr).toBe("");
    // A zombie has ended, and only waits to be collected.
    return stdout.match(/^ *[^Z\s]/gm)?.length ?? 0;
  }

  test.each([
    ["finishes", "pass"],
    ["exits", "sys.exit(1)"],
  ])("when the bot %s", async (name, code) => {
    await json([parent(name, code), "--deals=2"]);
    expect(await running(name)).toBe(0);
  });

  async function interrupted(signal: NodeJS.Signals) {
    const child = launch([
      `python3 ${parent(signal, "time.sleep(300)")}; true`,
      "--timeout=300000",
      "--json",
    ]);
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    try {
      await vi.waitUntil(() => existsSync(join(folder, `${signal}.ids`)), 60_000);
      // This must not open the debugger, which would announce itself on standard error.
      child.kill("SIGUSR1");
      expect(await running(signal)).toBe(2);
    } finally {
      child.kill(signal);
    }
    const [stdout, stderr, [code]] = await ended;
    return { stdout, stderr, code };
  }

  test("on Ctrl-C, which still reports the finished deals", async () => {
    const { stdout, stderr, code } = await interrupted("SIGINT");
    expect(await running("SIGINT")).toBe(0);
    expect({ code, stderr }).toEqual({ code: 130, stderr: "Stopped after 1 of 200 deals.\n" });
    expect(JSON.parse(stdout)).toMatchObject({ deals: 1, faults: [] });
  });

  test("when the arena is killed outright", async () => {
    await interrupted("SIGKILL");
    await vi.waitFor(async () => expect(await running("SIGKILL")).toBe(0), 20_000);
  });
});

test.concurrent.each([0, 3])(
  "a bot's exit with %i is its own, whatever its detached child does",
  async (code) => {
    // The child writes blank lines to the bot's output until the arena closes it.
    const source = firstMoveBut(`
    if kind == "move" and message["view"]["viewer"] == 1:
        subprocess.Popen(["sh", "-c", "while echo; do sleep 0.2; done; exit 7"], start_new_session=True)
        sys.exit(${code})`);
    const { faults } = await json([write(`leaves-${code}.py`, source), "--deals=1"]);
    expect(faults.map(({ message }) => message)).toEqual([`exited with code ${code}`]);
  },
);

// They run out while the threads are created (40), while these load the library (46 to 60), or while bots start (90).
test.concurrent.each([40, 46, 50, 54, 57, 60, 90])(
  "with %i file descriptors, the arena says that they ran out",
  async (limit) => {
    const bot = write(`limit-${limit}.py`, firstMoveBut("pass"));
    const line = `ulimit -n ${limit}; "$0" arena ${bot} ${bot} --players=4 --threads=4 --startup=60000`;
    expect(await run("sh", ["-c", line, MAIN], folder)).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/^The system has run out of file descriptors.*\n$/),
    });
  },
);
