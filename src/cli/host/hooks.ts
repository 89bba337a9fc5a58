// Module hooks that let a bot's file lie anywhere, with no package.json or node_modules beside it.
// Each only changes the arguments for the next hook, so it works both synchronously and asynchronously.
import { readFileSync } from "node:fs";
import type { LoadHook, ResolveHook } from "node:module";

/** Resolves `cardshed` and its entries to the package that the arena is part of. */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier, /^cardshed(\/|$)/.test(specifier) ? { ...context, parentURL: import.meta.url } : context);

function isUsersEsModule(url: URL): boolean {
  const isScript = url.protocol === "file:" && /\.[jt]s$/.test(url.pathname);
  if (!isScript || url.pathname.includes("/node_modules/")) return false;
  return /^\s*(import|export)\s/m.test(readFileSync(url, "utf8"));
}

/** Loads a file with `import` or `export` statements as an ES module, whatever the nearest package.json says. */
export const load: LoadHook = (url, context, next) =>
  next(url, isUsersEsModule(new URL(url)) ? { ...context, format: "module" } : context);
