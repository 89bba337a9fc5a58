// Lets Node import TypeScript, and a bot file import cardshed from anywhere.
import { register } from "node:module";
import { register as registerTsx } from "tsx/esm/api";

registerTsx();
register("./bot-imports.js", import.meta.url);
