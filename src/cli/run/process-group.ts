import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import type { Duplex, Readable, Writable } from "node:stream";
import { HOST_DESCRIPTOR } from "../arena/protocol";

/** A program to run. */
export interface Program {
  /** The executable and its arguments, or a line for the shell. */
  readonly command: readonly string[] | string;
  /** The folder to run it in. */
  readonly cwd: string;
  /** Whether it is the host of a bot file, which speaks on {@link HOST_DESCRIPTOR}. */
  readonly isHost?: boolean;
}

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
 * Leaves a shell in the group that waits on descriptor 3, a pipe from the arena, and kills the group when it
 * closes. So the group ends even if the arena is killed outright. Then it limits memory, and runs the program.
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

/** Starts a program in a process group of its own. Each process in it may take `megabytes` of memory. */
export function startGroup(program: Program, megabytes: number): ProcessGroup {
  if (!program.isHost) {
    const { child, kill } = start(program, megabytes, ["pipe", "pipe", "pipe", "pipe"]);
    return { child, kill, messages: child.stdin!, replies: child.stdout!, logs: [child.stderr!] };
  }
  const { child, kill } = start(program, megabytes, ["ignore", "pipe", "pipe", "pipe", "overlapped"]);
  const channel = child.stdio[HOST_DESCRIPTOR] as Duplex;
  return { child, kill, messages: channel, replies: channel, logs: [child.stdout!, child.stderr!] };
}
