// Reads the `--variants` flag, and lists what it takes.
import { gameById, type OptionDescription } from "cardshed";
import { checkSetup } from "cardshed/table";
import { describeVariants } from "cardshed/variants";
import { columns } from "./layout";
import { BadSetup, type Chosen, GAME_IDS, type GameId, variantsOf } from "./setup";

const SHIPPED = GAME_IDS.flatMap((id) => describeVariants(gameById(id)));

/** The item with this name or label, whatever the case, spaces and hyphens. */
function named<T extends { name: string; label: string }>(items: readonly T[], word: string): T | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  return items.find(({ name, label }) => [name, label].map(plain).includes(plain(word)));
}

function variantNamed(word: string): (typeof SHIPPED)[number] {
  const variant = named(SHIPPED, word);
  if (!variant) throw new BadSetup(`There is no variant ${JSON.stringify(word)}: see --list-variants`);
  return variant;
}

/** The value that some text stands for. Text that stands for none is left for `checkSetup` to refuse. */
function readValue(text: string, setting?: OptionDescription): unknown {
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
    throw new BadSetup(
      "--variants is not valid JSON. If the shell takes its quotes, write name,name.setting=value",
    );
  }
  return Object.entries(json).map(([word, settings]) => [variantNamed(word).name, settings]);
}

/** Reads each `--variants` in turn, as JSON or as names. Later words add to earlier ones, or overrule them. */
export function readVariants(texts: readonly string[]): Chosen {
  const chosen: Record<string, unknown> = {};
  for (const given of texts) {
    // Windows' cmd passes single quotes on.
    const text = given.trim().replace(/^'(.*)'$/s, "$1");
    for (const [name, settings] of text.startsWith("{") ? readJson(text) : readWords(text)) {
      const before = chosen[name];
      const adds = before instanceof Object && (settings === true || settings instanceof Object);
      chosen[name] = adds ? { ...before, ...(settings as object) } : settings;
    }
  }
  for (const game of GAME_IDS) {
    // Faults of the rules or of the number of players are left for the menu, which can mend them.
    const check = checkSetup({ game, players: 2, variants: variantsOf(game, chosen) });
    const fault = !check.ok && check.issues.find(({ path }) => path.startsWith("variants"));
    if (fault) throw new BadSetup(fault.message);
  }
  return chosen;
}

function takes({ type, values, min, max }: OptionDescription): string {
  if (type === "ranks") return "ranks, joined by +";
  if (type === "integer") return max === undefined ? `${min} or more` : `${min} to ${max}`;
  return (values ?? ["true", "false"]).join(" ");
}

/** A game's variants, each with its settings at their defaults, written as the flag takes them. */
export function listVariants(id: GameId): string {
  return columns(
    describeVariants(gameById(id)).flatMap(({ name, description, settings }) => [
      [name, description],
      ...settings.map((setting) => [
        `  .${setting.name}=${[setting.default].flat().join("+")}`,
        `  ${setting.description} (${takes(setting)})`,
      ]),
    ]),
  );
}
