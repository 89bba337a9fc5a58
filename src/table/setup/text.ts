// The text of a setup, such as `palace_players.4_jokers.2_with.attack_match.deals.3`. It is a stored format.
// Underscores separate its parts. A part is the path of a field and then its value, with dots between the words.
import type { GameId } from "../../core/api/types";
import { partsOf } from "../../core/parts";
import { MAX_PLAYERS } from "../../core/seats";
import { isRecord } from "../../core/validation/json";
import type { OptionRange } from "../../core/validation/options";
import { fail, show } from "../../errors";
import { gameById } from "../../frontend/any-game";
import { shippedWith } from "../../variants/shipped";
import { matchOptions } from "./fields";
import type { SetupInput } from "./types";

type Tree = Record<string, unknown>;

/** Writes any character but a letter, a digit or a hyphen as `~` and its code, so that the word is safe in a URL. */
function escapeWord(word: string): string {
  return word.replace(
    /[^A-Za-z0-9-]/g,
    (character) => `~${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function unescapeWord(word: string): string {
  return word.replace(/~([0-9a-f]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function partsFor(path: readonly string[], value: unknown): (readonly string[])[] {
  if (isRecord(value))
    return Object.entries(value).flatMap(([name, inner]) => partsFor([...path, name], inner));
  if (value === true) return [path];
  if (value === false) return [[...path, "off"]];
  const words = Array.isArray(value) ? value : value === null ? [] : String(value).split(".");
  return [[...path, ...(words.length > 0 ? words : ["none"])]];
}

/** The text of a setup that is in its short form. */
export function writeSetup({ game, players, rules, variants, match }: Required<SetupInput>): string {
  const parts = [
    [game],
    ...partsFor([], { players, ...rules }),
    ...partsFor(["with"], variants),
    ...partsFor(["match"], match),
  ];
  return parts.map((words) => words.map(escapeWord).join(".")).join("_");
}

/** The value that some words give a field. Words that do not suit the field stay text, which its check then refuses. */
function valueIn(words: readonly string[], type: OptionRange["type"] | undefined): unknown {
  const text = words.join(".");
  if (words.length === 0) return true;
  if (text === "off") return false;
  if (type === "ranks") return text === "none" ? [] : words;
  if (type !== "integer" && type !== "number") return text;
  if (text === "none") return null;
  return /^-?\d+(\.\d+)?(e[+-]\d+)?$/.test(text) ? Number(text) : text;
}

/** The path and the value of the field that one part sets. */
function fieldIn(
  id: GameId,
  [first = "", ...rest]: readonly string[],
): readonly [path: string[], value: unknown] {
  const typeIn = (options: object | undefined, name: string): OptionRange["type"] | undefined =>
    options && Object.hasOwn(options, name) ? Reflect.get(options, name).type : undefined;
  const [second = "", third = ""] = rest;
  if (first === "players") return [[first], valueIn(rest, "integer")];
  if (first === "match")
    return [[first, second], valueIn(rest.slice(1), typeIn(matchOptions(MAX_PLAYERS), second))];
  if (first === "with") {
    if (rest.length <= 1) return [["variants", second], true];
    const shipped = shippedWith(id);
    const settings = Object.hasOwn(shipped, second) ? shipped[second]!.settings : undefined;
    return [["variants", second, third], valueIn(rest.slice(2), typeIn(settings, third))];
  }
  const type = typeIn(partsOf(gameById(id)).engine.options, first);
  // `specials` has a list for each rank, and `scoring` may have a number for each rank in place of its name.
  if (type === "effects") return [["rules", first, second], valueIn(rest.slice(1), "ranks")];
  if (type === "choice" && rest.length === 2) return [["rules", first, second], valueIn([third], "integer")];
  return [["rules", first], valueIn(rest, type)];
}

function setField(tree: Tree, [name = "", ...deeper]: readonly string[], value: unknown, part: string): void {
  if (name in tree && (deeper.length === 0 || !isRecord(tree[name])))
    fail("invalid-text", `The setup has another part for the same setting as ${show(part)}`);
  if (deeper.length === 0) tree[name] = value;
  else {
    tree[name] ??= Object.create(null);
    setField(tree[name] as Tree, deeper, value, part);
  }
}

/** The unchecked setup in some text, which is what `writeSetup` writes, or JSON. */
export function readSetup(text: string): unknown {
  if (text.startsWith("{")) return JSON.parse(text);
  const [first = "", ...parts] = text.split("_");
  // A phone starts a message with a capital.
  const game = first.toLowerCase();
  const tree: Tree = Object.assign(Object.create(null), { game });
  if (game !== "palace" && game !== "kings-corner") return tree;
  for (const part of parts) setField(tree, ...fieldIn(game, part.split(".").map(unescapeWord)), part);
  return tree;
}
