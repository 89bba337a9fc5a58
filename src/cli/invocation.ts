/** How the user started the arena. */
export interface Invocation {
  /** What they typed before its arguments. */
  readonly command: string;
  /** The folder that their paths are relative to. */
  readonly folder: string;
}

/** npm runs this repository's `arena` script at its root, and keeps the user's own folder in `INIT_CWD`. */
export function invocation(env: NodeJS.ProcessEnv): Invocation {
  return env.npm_package_name === "cardshed" && env.npm_lifecycle_event === "arena" && env.INIT_CWD
    ? { command: "npm run arena --", folder: env.INIT_CWD }
    : { command: "npx cardshed arena", folder: process.cwd() };
}
