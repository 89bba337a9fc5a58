// Node runs this before a bot file, so that the file can import or require cardshed wherever it lies.
import Module, { register } from "node:module";
import { fileURLToPath } from "node:url";
import { program } from "../paths";
import { isOurs } from "./bot-imports";

register(program("bot-imports"));

// Node 20 has no public hook for `require`.
const commonJs = Module as unknown as { _resolveFilename(request: string, ...rest: unknown[]): string };
const resolveFilename = commonJs._resolveFilename.bind(Module);
const here = Object.assign(new Module(""), { filename: fileURLToPath(import.meta.url) });
commonJs._resolveFilename = (request, parent, ...rest) =>
  resolveFilename(request, isOurs(request) ? here : parent, ...rest);
