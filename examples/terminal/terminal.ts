import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

/** Shows a line, or several. */
export type Print = (text: string) => void;

/** The player's side of the screen. `ask` and `pause` reject with {@link Quit} once the player has left. */
export interface Terminal {
  readonly print: Print;
  /** The next line that the player types, trimmed. */
  readonly ask: (prompt: string) => Promise<string>;
  /** Gives the player time to read a bot's move. */
  readonly pause: () => Promise<void>;
  readonly close: () => void;
}

/** The player typed `quit`, Ctrl-C or Ctrl-D. */
export class Quit extends Error {}

const PAUSE_MS = 350;

/** Prints to a stream, with red cards in red if `color` is set. */
export function printer(output: Writable, color: boolean): Print {
  const paint = (text: string): string => (color ? text.replace(/\w+[♥♦]/g, "\x1b[31m$&\x1b[39m") : text);
  return (text) => void output.write(`${paint(text)}\n`);
}

/** Starts to read the keyboard. */
export function openTerminal(input: Readable, output: Writable, print: Print): Terminal {
  const reader = createInterface({ input, output });
  // Unlike `question`, the iterator keeps lines that were typed ahead or pasted.
  const lines = reader[Symbol.asyncIterator]();
  let closed = false;
  reader.on("SIGINT", () => reader.close());
  reader.on("close", () => {
    closed = true;
  });
  return {
    print,
    async ask(prompt: string): Promise<string> {
      if (closed) throw new Quit();
      reader.setPrompt(`${prompt} `);
      reader.prompt();
      const { done, value } = await lines.next();
      if (done || /^\s*(q|quit|exit)\s*$/i.test(value)) throw new Quit();
      return value.trim();
    },
    async pause(): Promise<void> {
      await sleep(PAUSE_MS);
      if (closed) throw new Quit();
    },
    close: () => reader.close(),
  };
}
