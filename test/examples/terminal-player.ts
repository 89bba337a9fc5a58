import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { menu } from "../../examples/terminal/menu";
import { Quit, type Terminal } from "../../examples/terminal/terminal";
import { readVariants } from "../../examples/terminal/variants";

/** A player who gives these answers, then `onMove` to every move and the first answer to every question, and then quits. */
export function scripted(answers: string[], onMove?: string) {
  const lines: string[] = [];
  const usual = (prompt: string) => {
    if (onMove === undefined || prompt.startsWith("Game")) return undefined;
    return prompt.startsWith("Choice") ? lines.at(-1)!.match(/Choose (.+?)(,| or |$)/)![1] : onMove;
  };
  const terminal: Terminal = {
    print: (text) => void lines.push(text),
    async ask(prompt) {
      const answer = answers.shift() ?? usual(prompt);
      if (answer === undefined) throw new Quit();
      return answer;
    },
    pause: async () => {},
    close() {},
  };
  return { terminal, lines };
}

/** All that such a player sees, from the menu on. */
export async function session(answers: string[], onMove?: string, variants = "") {
  const { terminal, lines } = scripted(answers, onMove);
  await expect(menu(terminal, { seed: "test", chosen: readVariants([variants]) })).rejects.toBeInstanceOf(
    Quit,
  );
  return lines.join("\n");
}

/** Runs the program without a terminal. */
export async function start(args: string[], { closeOutput = false } = {}) {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const env = { ...process.env, TSX_TSCONFIG_PATH: "examples/tsconfig.json" };
  const program = ["--import", "tsx", "examples/terminal/main.ts", ...args];
  const child = spawn(process.execPath, program, { cwd, env });
  const text = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) child[name].on("data", (data) => (text[name] += data));
  if (closeOutput) child.stdout.destroy();
  const [code] = await once(child, "close");
  return { code, ...text };
}
