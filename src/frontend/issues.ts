// Finds every fault in some settings, and words each for a player.
import type { GameTypes } from "../core/api/types";
import { findSentence, wordsFor } from "../core/text/format";
import { copyJson, pathOf } from "../core/validation/json";
import { type OptionRange, schemaOf } from "../core/validation/options";
import { issuesIn, type Schema } from "../core/validation/schema";
import { shorten, show } from "../errors";
import type { Catalogue, ProblemMessages } from "./catalogue";

/** One fault in some settings. */
export interface RuleIssue {
  /** The field at fault, such as `"players"` or `"rules.handSize"`. */
  readonly path: string;
  /** What is wrong, in words that a player can be shown. */
  readonly message: string;
}

/** A fault before it is translated. `key` and `details` are for a catalogue, and `message` is the English. */
export interface Problem extends RuleIssue {
  readonly key?: keyof ProblemMessages;
  readonly details?: object;
}

/** The most fields of one object that are checked, so that a huge object is refused quickly. */
const MAX_FIELDS = 100;

/** The parts of a message that mean nothing to a player, whose empty field arrives as `null` or as empty text. */
const FOR_PROGRAMMERS = /, or null|, not (null|"")$/g;

/** Puts problems into the language of a catalogue. */
export function translateProblems<G extends GameTypes>(
  problems: readonly Problem[],
  catalogue: Catalogue<G>,
): RuleIssue[] {
  return problems.map(({ path, message, key, details = {} }) => ({
    path,
    message: (key && findSentence(catalogue.problems, key, details, wordsFor())) ?? message,
  }));
}

/** The faults in one value, each said of the field's label. `read` gets the value, and may throw. */
export function faultsIn(
  schema: Schema<unknown>,
  read: () => unknown,
  path: string,
  label: string,
): RuleIssue[] {
  try {
    const value = read();
    if (value === undefined) return [];
    const json = Number.isNaN(value) ? "" : copyJson(value, "invalid-options", path);
    return issuesIn(schema, json, path).map((issue) => {
      const part =
        issue.path === path || Array.isArray(value)
          ? ""
          : `: ${issue.path.slice(path.length + 1).split(".")[0]}`;
      return { path: issue.path, message: `${label}${part} ${issue.problem.replace(FOR_PROGRAMMERS, "")}` };
    });
  } catch {
    return [{ path, message: `${label} has a value that cannot be read` }];
  }
}

/** Some fields that have been checked: those that are valid, and the problems with the others. */
interface CheckedFields {
  readonly valid: Readonly<Record<string, unknown>>;
  readonly problems: Problem[];
}

/** The names in an object of settings, or the problem that it is no such object. `what` names it in English. */
export function fieldsOf(
  given: unknown,
  path: string,
  what: string,
): { names: string[]; problems: Problem[] } {
  if (Object.prototype.toString.call(given) === "[object Object]") {
    const names = Object.keys(given as object);
    if (names.length <= MAX_FIELDS) return { names, problems: [] };
    return {
      names: [],
      problems: [{ path, key: "unreadable", message: `${what} may have at most ${MAX_FIELDS} fields` }],
    };
  }
  return {
    names: [],
    problems: [{ path, key: "unreadable", message: `${what} must be an object, not ${show(given)}` }],
  };
}

/** The problem that some settings have a field which does not exist. */
export function unknownOption(path: string, given: string): Problem {
  const name = shorten(given);
  return { path, key: "unknown-option", details: { name }, message: `There is no option "${name}"` };
}

/** Checks each field of an object, which is at `path`, against the option with its name. */
export function checkFields(
  given: unknown,
  path: string,
  what: string,
  options: Readonly<Record<string, OptionRange>>,
  labelOf: (name: string) => string,
): CheckedFields {
  const { names, problems } = fieldsOf(given, path, what);
  const valid: Record<string, unknown> = {};
  for (const name of names) {
    const read = (): unknown => (given as Record<string, unknown>)[name];
    const at = pathOf(path, [name]);
    if (!Object.hasOwn(options, name)) {
      if (read() !== undefined) problems.push(unknownOption(at, name));
      continue;
    }
    const details = { ...options[name], label: labelOf(name) };
    const faults = faultsIn(schemaOf(options[name]!), read, at, details.label);
    if (faults.length === 0) valid[name] = read();
    for (const fault of faults) problems.push({ ...fault, key: "bad-value", details });
  }
  return { valid: copyJson(valid, "invalid-options", path) as Record<string, unknown>, problems };
}
