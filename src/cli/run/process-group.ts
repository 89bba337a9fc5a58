import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import type { Duplex, Readable, Writable } from "node:stream";
import type { Program } from "../arena/entrants";
import { HOST_DESCRIPTORS } from "../arena/protocol";

/** A running program, with every process that it starts. */
export interface ProcessGroup {
  readonly child: ChildProcess;
  readonly messages: Writable;
  readonly replies: Readable;
  /** Whatever else it writes. */
  readonly logs: readonly Readable[];
  /** Ends them all at once. */
  readonly kill: () => void;
}

/**
 * A shell script that limits memory and runs the program. It first starts a watcher, which kills the process
 * group when descriptor 3, a pipe from the arena, closes. So the group ends even if the arena is killed outright.
 */
const LAUNCHER = `
( { read -r _ <&3; kill -s KILL 0; } >/dev/null 2>&1 & )
ulimit -c 0; ulimit -d "$1" 2>/dev/null; shift
exec "$@" 3<&-`;

function start(
  { command, cwd }: Program,
  megabytes: number,
  stdio: StdioOptions,
): Pick<ProcessGroup, "child" | "kill"> {
  if (process.platform === "win32") {
    const [file, ...args] = [command].flat();
    const child = spawn(file!, args, { cwd, stdio, shell: typeof command === "string" });
    return { child, kill: () => void child.kill() };
  }
  const words = typeof command === "string" ? ["/bin/sh", "-c", command] : command;
  const child = spawn("/bin/sh", ["-c", LAUNCHER, "arena", String(megabytes * 1024), ...words], {
    cwd,
    stdio,
    detached: true,
  });
  let killed = false;
  const kill = (): void => {
    // Only once: after that the id may be given to another process.
    if (killed) return;
    killed = true;
    try {
      process.kill(-child.pid!, "SIGKILL");
    } catch {
      // The group is empty, or never started.
    }
  };
  child.once("exit", kill);
  return { child, kill };
}

/** Starts a program in its own process group, with `megabytes` for each process. It rejects with the system's error. */
export async function startGroup(program: Program, megabytes: number): Promise<ProcessGroup> {
  const isModule = program.kind === "module";
  const stdio: StdioOptions = isModule
    ? ["ignore", "pipe", "pipe", "pipe", "overlapped", "pipe"]
    : ["pipe", "pipe", "pipe", "pipe"];
  const { child, kill } = start(program, megabytes, stdio);
  await once(child, "spawn");
  if (!isModule)
    return { child, kill, messages: child.stdin!, replies: child.stdout!, logs: [child.stderr!] };
  const messages = child.stdio.at(HOST_DESCRIPTORS.messages) as Duplex;
  const log = child.stdio.at(HOST_DESCRIPTORS.log) as Readable;
  return { child, kill, messages, replies: messages, logs: [child.stdout!, child.stderr!, log] };
}
