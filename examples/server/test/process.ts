import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Runs the example in a process of its own, on a free port. If it cannot start, the error is what it printed. */
export async function startServer(databaseUrl: string, flags = ["--port", "0"]) {
  const child = spawn(process.execPath, ["--import", "tsx", "src/main.ts", ...flags], {
    env: { ...process.env, DATABASE_URL: databaseUrl },
  });
  const closed = once(child, "close");
  const lines: string[] = [];
  const url = await new Promise<string>((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        lines.push(line);
        if (line.startsWith("Listening at ")) resolve(line.slice("Listening at ".length));
      });
    }
    closed.then(([code]) => reject(new Error(`Exit ${code}: ${lines.join("\n")}`)), reject);
  });
  const kill = async () => {
    child.kill("SIGKILL");
    await closed;
  };
  return { url, lines, kill };
}
