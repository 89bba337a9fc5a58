import { type ChildProcess, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Think, thinkElsewhere } from "../shared/think";

/** Bots think in a child process, so that one room's search never holds up the others' messages. */
export function startBots(): { think: Think; stop(): void } {
  let child: ChildProcess | undefined;
  const think = thinkElsewhere((onAnswer, onFailure) => {
    const cwd = fileURLToPath(new URL(".", import.meta.url));
    const started = fork("bot-process.ts", { cwd, execArgv: ["--import", "tsx"] });
    started.on("message", onAnswer).on("exit", onFailure).on("error", onFailure);
    child = started;
    return (question) => started.send(question);
  });
  return { think, stop: () => child?.kill() };
}
