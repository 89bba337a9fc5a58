import { type Game, type GameTypes, kingsCorner, type OptionField, palace } from "cardshed";
import { type ChosenVariants, describeVariants, gameWith, type VariantDescription } from "cardshed/variants";
import { columns } from "./layout";

/** What `--variants` asks for, as `gameWith` takes it, but for both games at once. */
export type Chosen = Readonly<Record<string, unknown>>;

/** A flag that cannot be followed. Its message is one line. */
export class BadFlag extends Error {}

const SHIPPED = [...describeVariants(palace), ...describeVariants(kingsCorner)];

/** Whether two words differ at most in case, spaces and hyphens. */
function alike(one: string, other: string): boolean {
  const [a, b] = [one, other].map((word) => word.toLowerCase().replace(/[\s_-]/g, ""));
  return a === b;
}

function named<T extends { name: string; label: string }>(items: readonly T[], word: string): T | undefined {
  return items.find(({ name, label }) => alike(name, word) || alike(label, word));
}

function variantNamed(word: string): VariantDescription {
  const variant = named(SHIPPED, word);
  if (!variant) throw new BadFlag(`There is no variant ${JSON.stringify(word)}: see --list-variants`);
  return variant;
}

/** The value that some text stands for. Text that stands for none is left for `gameWith` to refuse. */
function readValue(text: string, setting?: OptionField): unknown {
  const labels = Object.entries(setting?.valueLabels ?? {}).map(([name, label]) => ({ name, label }));
  const listed = (word: string): string => named(labels, word)?.name ?? word;
  if (setting?.type === "choice") return listed(text);
  if (setting?.type === "ranks") return text.split("+").filter(Boolean).map(listed);
  if (/^(true|yes|on)$/i.test(text)) return true;
  if (/^(false|no|off)$/i.test(text)) return false;
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** Reads `name`, `name=off`, `name.setting` or `name.setting=value`. */
function readWord(word: string): [name: string, settings: unknown] {
  const [, first = "", key, text = "true"] = /^([^.=]*)(?:\.([^=]*))?(?:=(.*))?$/s.exec(word)!;
  const { name, settings } = variantNamed(first);
  if (key === undefined) return [name, readValue(text)];
  const setting = named(settings, key);
  return [name, { [setting?.name ?? key]: readValue(text, setting) }];
}

function readWords(text: string): [name: string, settings: unknown][] {
  return text
    .replace(/\s*=\s*/g, "=")
    .split(/[,;]/)
    .flatMap((part) => (named(SHIPPED, part) ? [part] : part.split(/\s+/)))
    .filter(Boolean)
    .map(readWord);
}

function readJson(text: string): [name: string, settings: unknown][] {
  let json: object;
  try {
    json = JSON.parse(text);
  } catch {
    throw new BadFlag(
      "--variants is not valid JSON. If the shell takes its quotes, write name,name.setting=value",
    );
  }
  return Array.isArray(json)
    ? json.map((word) => readWord(typeof word === "string" ? word : JSON.stringify(word)))
    : Object.entries(json).map(([word, settings]) => [variantNamed(word).name, settings]);
}

/** Reads each `--variants` in turn, as JSON or as names. Later words add to earlier ones, or overrule them. */
export function readVariants(texts: readonly string[]): Chosen {
  const chosen: Record<string, unknown> = {};
  for (const given of texts) {
    // Windows' cmd passes single quotes on.
    const text = given.trim().replace(/^'(.*)'$/s, "$1");
    for (const [name, settings] of /^[{[]/.test(text) ? readJson(text) : readWords(text)) {
      const before = chosen[name];
      const adds = before instanceof Object && (settings === true || settings instanceof Object);
      chosen[name] = adds ? { ...before, ...(settings as object) } : settings;
    }
  }
  return chosen;
}

/** The game with those of the chosen variants that are its own, and their labels. `gameWith` checks the settings. */
export function withChosen<G extends GameTypes>(
  game: Game<G>,
  chosen: Chosen,
): { readonly game: Game<G>; readonly labels: readonly string[] } {
  const own = describeVariants(game).filter(({ name }) => name in chosen && chosen[name] !== false);
  const settings = Object.fromEntries(own.map(({ name }) => [name, chosen[name]]));
  return { game: gameWith(game, settings as ChosenVariants<G>), labels: own.map(({ label }) => label) };
}

function takes({ type, values, min, max }: OptionField): string {
  if (type === "ranks") return "ranks, joined by +";
  if (type === "integer") return max === undefined ? `${min} or more` : `${min} to ${max}`;
  return (values ?? ["true", "false"]).join(" ");
}

/** A game's variants, each with its settings at their defaults, written as the flag takes them. */
export function listVariants<G extends GameTypes>(game: Game<G>): string {
  return columns(
    describeVariants(game).flatMap(({ name, description, settings }) => [
      [name, description],
      ...settings.map((setting) => [
        `  .${setting.name}=${[setting.default].flat().join("+")}`,
        `  ${setting.description} (${takes(setting)})`,
      ]),
    ]),
  );
}
