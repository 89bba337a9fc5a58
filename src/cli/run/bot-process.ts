import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Program } from "../arena/entrants";
import type { Message, Reply } from "../arena/protocol";
import { showLogs } from "./bot-log";
import { type ProcessGroup, startGroup } from "./process-group";

/** What a bot did wrong, in words that follow its name. */
export class BotFault extends Error {}

/** How many bytes a bot may write in reply to one message. */
const MAX_BYTES = 64 * 1024;

/** How long a bot has to exit by itself once its input has closed. */
const EXIT_MS = 1000;

/** How long to go on reading what a process wrote before it exited. */
const DRAIN_MS = 100;

const TIMEOUT_TEXT: Readonly<Record<Message["type"], string>> = {
  hello: "did not load",
  start: "did not answer the start of the game",
  move: "did not move",
  interrupt: "did not move or decline",
  end: "did not answer the end of the game",
};

/** The start of what a bot wrote, quoted for a message. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

function replyIn(line: string): Reply | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function howItEnded(code: number | null, signal: string | null): string {
  if (signal === null) return `exited with code ${code}`;
  const cause = signal === "SIGTERM" ? "" : ", having crashed or run out of memory";
  return `was ended by ${signal}${cause}`;
}

/** One process of a bot, which answers each line with a line. It is killed as soon as it breaks the protocol. */
export class BotProcess {
  readonly #group: ProcessGroup;
  readonly #closed: Promise<unknown>;
  readonly #restartLog: () => void;
  #written = 0;
  #waiting: ((outcome: Reply | BotFault) => void) | undefined;
  #fault: BotFault | undefined;

  /** Starts a process. A missing program is a {@link BotFault}, and a lack of resources is the system's error. */
  static async start(program: Program, megabytes: number): Promise<BotProcess> {
    try {
      return new BotProcess(await startGroup(program, megabytes));
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw code === "ENOENT" || code === "EACCES" ? new BotFault(`could not be started: ${message}`) : error;
    }
  }

  private constructor(group: ProcessGroup) {
    this.#group = group;
    const { child, messages, replies, logs } = group;
    this.#closed = new Promise((resolve) => child.once("close", resolve));
    this.#restartLog = showLogs(logs);
    // The pipes fail when the bot exits, and the exit is reported instead.
    messages.on("error", () => {});
    createInterface({ input: replies })
      .on("error", () => {})
      .on("line", (line) => this.#readLine(line.trim()));
    replies.on("data", ({ length }: Buffer) => this.#count(length));

    // The child's "close" alone would wait for any detached process that shares one of its streams.
    child.once("exit", async (code, signal) => {
      await Promise.race([this.#closed, sleep(DRAIN_MS, null, { ref: false })]);
      this.#fail(howItEnded(code, signal));
    });
  }

  /** Whether it can still be asked. */
  get alive(): boolean {
    return this.#fault === undefined;
  }

  /** Sends a message and waits for the reply. It rejects with a {@link BotFault}. */
  async ask(message: Message, milliseconds: number): Promise<Reply> {
    if (this.#fault) throw this.#fault;
    const answered = new Promise<Reply | BotFault>((resolve) => {
      this.#waiting = resolve;
    });
    const waiting = this.#waiting;
    const giveUp = (): void => {
      if (this.#waiting === waiting) this.#fail(`${TIMEOUT_TEXT[message.type]} within ${milliseconds} ms`);
    };
    // This thread may have been busy, so a reply that is already in the pipe is read before giving up.
    const timer = setTimeout(() => setImmediate(giveUp), milliseconds);
    this.#written = 0;
    this.#restartLog();
    this.#group.messages.write(`${JSON.stringify(message)}\n`);
    const reply = await answered;
    clearTimeout(timer);
    if (this.#fault) throw this.#fault;
    const { error } = reply as Reply;
    if (typeof error === "string") throw new BotFault(error);
    return reply as Reply;
  }

  /** Closes its input, gives it a moment to exit, and ends whatever is left of it. */
  async stop(): Promise<void> {
    const { child, messages, kill } = this.#group;
    const closed = (): Promise<unknown> => Promise.race([this.#closed, sleep(EXIT_MS, null, { ref: false })]);
    messages.end();
    await closed();
    kill();
    await closed();
    for (const stream of child.stdio) stream?.destroy();
  }

  #count(bytes: number): void {
    this.#written += bytes;
    if (this.#written <= MAX_BYTES) return;
    this.#fail(`flooded its standard output with over ${MAX_BYTES / 1024} KB`);
    this.#group.replies.destroy();
  }

  #readLine(line: string): void {
    if (line === "" || this.#fault) return;
    const reply = replyIn(line);
    if (!reply) this.#fail(`wrote ${excerpt(line)}, which is not a JSON object; logs go to standard error`);
    else if (!this.#waiting) this.#fail(`wrote ${excerpt(line)} without being asked`);
    else this.#settle(reply);
  }

  #fail(why: string): void {
    this.#fault ??= new BotFault(why);
    this.#group.kill();
    this.#settle(this.#fault);
  }

  #settle(outcome: Reply | BotFault): void {
    this.#waiting?.(outcome);
    this.#waiting = undefined;
  }
}
