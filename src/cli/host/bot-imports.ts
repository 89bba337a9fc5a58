import type { ResolveHook } from "node:module";

/** Whether an import names this package or one of its entries. */
export function isOurs(specifier: string): boolean {
  return /^cardshed(\/|$)/.test(specifier);
}

/** A module hook that lets a bot file lie anywhere, with no package.json or node_modules beside it. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  if (isOurs(specifier)) return next(specifier, { ...context, parentURL: import.meta.url });
  const found = await next(specifier, context);
  // tsx would take both kinds for CommonJS. With no format, Node goes by the file's syntax.
  const { pathname } = new URL(found.url);
  if (pathname.endsWith(".ts")) return { ...found, format: "module" };
  return pathname.endsWith(".js") ? { ...found, format: undefined } : found;
};
