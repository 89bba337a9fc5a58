import { freeze } from "immer";
import * as v from "valibot";
import type { Game } from "../../core/api/game";
import type { GameId } from "../../core/api/types";
import { quote } from "../../core/moves/move-shape";
import { partsOf } from "../../core/parts";
import { isIndex, MAX_PLAYERS } from "../../core/seats";
import { aFunction, optionsCheck } from "../../core/validation/arguments";
import { copyJson } from "../../core/validation/json";
import { shorten } from "../../errors";
import { type AnyGame, gameById } from "../../frontend/any-game";
import type { Catalogue, OptionText } from "../../frontend/catalogue";
import { problemsInRules, unreadable } from "../../frontend/check-rules";
import {
  checkFields,
  fieldsOf,
  type Problem,
  type RuleIssue,
  translateProblems,
  unknownOption,
} from "../../frontend/issues";
import { isOutOfReach } from "../../frontend/match";
import { aCatalogue, catalogueIn } from "../../frontend/read-catalogue";
import type { KingsCorner } from "../../kings-corner/types";
import type { Palace } from "../../palace/types";
import { type OwnVariants, ownSchema } from "../../variants/choose";
import type { TableMatch } from "../types";
import { problemsInVariants } from "./check-variants";
import { MATCH_LABELS, matchOptions, shortForm } from "./fields";
import { findSetup } from "./find-setup";
import { readSetup } from "./text";
import type { Setup, SetupInput } from "./types";

type EitherCatalogue = Catalogue<Palace | KingsCorner>;

/** What {@link checkSetup} takes last. */
export interface SetupOptions extends OwnVariants {
  /** Your translation. If a setup may be for either game, pass a function that returns the catalogue for a game's `id`. */
  readonly messages?:
    | Catalogue<Palace>
    | Catalogue<KingsCorner>
    | EitherCatalogue
    | ((id: GameId) => Catalogue<Palace> | Catalogue<KingsCorner> | EitherCatalogue | undefined)
    | undefined;
}

/** The answer of {@link checkSetup}. */
export type SetupCheck =
  | {
      readonly ok: true;
      /** The setup, naming only what differs from the defaults. */
      readonly setup: Setup;
      /** The game with the setup's variants. */
      readonly game: Game<Palace | KingsCorner>;
      /** The most players that the pack has enough cards for. */
      readonly maxPlayers: number;
    }
  | { readonly ok: false; readonly issues: readonly RuleIssue[] };

/** The most characters that the text of a setup may have. */
const MAX_TEXT = 10_000;

const FIELDS: readonly string[] = ["game", "players", "rules", "variants", "match"];

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({
  messages: v.lazy((given) => (typeof given === "function" ? aFunction() : aCatalogue())),
  own: ownSchema(),
}));

function problemsInMatch(match: unknown, players: unknown, catalogue: EitherCatalogue): Problem[] {
  const translated: Readonly<Record<string, OptionText | undefined>> = catalogue.match ?? {};
  const seats = isIndex(players, MAX_PLAYERS + 1) && players > 0 ? players : MAX_PLAYERS;
  const labelOf = (name: string): string => translated[name]?.label ?? MATCH_LABELS[name]!;
  const { valid, problems } = checkFields(match, "match", "The match", matchOptions(seats), labelOf);
  if (valid.target !== undefined && valid.deals !== undefined) {
    const message = "A match ends either at a target or after a number of deals, but not both";
    problems.push({ path: "match", key: "target-and-deals", message });
  }
  if (isOutOfReach(valid as TableMatch)) {
    const message = "The target must be above 0 when a match counts losses or places";
    problems.push({ path: "match.target", key: "target-out-of-reach", message });
  }
  return problems;
}

function checkFor(
  plain: AnyGame,
  setup: SetupInput,
  options: OwnVariants,
  catalogue: EitherCatalogue,
): SetupCheck | Problem[] {
  const { players = null, rules = {}, variants = {}, match = {} } = setup;
  const unknown = Object.keys(setup).filter(
    (name) => !FIELDS.includes(name) && Reflect.get(setup, name) !== undefined,
  );
  const { game, problems: inVariants } = problemsInVariants(plain, variants, options, catalogue);
  const { maxPlayers, problems: inRules } = problemsInRules(game, { players, rules }, catalogue);
  const problems = [
    ...unknown.map((name) => unknownOption(shorten(name), name)),
    ...inRules,
    ...inVariants,
    ...problemsInMatch(match, players, catalogue),
  ];
  if (problems.length > 0) return problems;
  const short = shortForm(
    partsOf(plain).engine,
    copyJson(setup, "invalid-options", "setup") as unknown as SetupInput,
  );
  return Object.freeze({ ok: true, setup: freeze(short as Setup, true), game, maxPlayers });
}

/**
 * Checks a setup that came from anyone, and never throws because of it. It takes an object, the text that
 * {@link formatSetup} writes, a link or a message with that text in it, or JSON. Text may have up to 10,000 characters.
 * It returns the setup with its game, or else every fault, each with its `path` and a `message` for a player.
 *
 * @example
 * ```ts
 * import { checkSetup, openTable } from "cardshed/table";
 *
 * const check = checkSetup({
 *   game: "palace",
 *   players: 4,
 *   rules: { jokers: 2 },
 *   variants: { attack: true },
 * });
 * if (check.ok) console.log(openTable(check.game, check.setup).revision);
 * else console.log(check.issues);
 * ```
 */
export function checkSetup(objectOrText: unknown, options: SetupOptions = {}): SetupCheck {
  checkOptions(options);
  const { messages } = options;
  const catalogueFor = (id: GameId): EitherCatalogue =>
    catalogueIn({ messages: typeof messages === "function" ? messages(id) : messages });
  // Until the game is known, faults are worded by Palace's catalogue.
  let catalogue = catalogueFor("palace");

  const check = (): SetupCheck | Problem[] => {
    if (typeof objectOrText === "string" && objectOrText.length > MAX_TEXT) {
      const message = `A setup has at most ${MAX_TEXT} characters`;
      return [{ path: "setup", key: "too-long", details: { limit: MAX_TEXT }, message }];
    }
    const text = typeof objectOrText === "string" ? findSetup(objectOrText) : undefined;
    if (typeof text === "object") return [text];
    const setup = (text === undefined ? objectOrText : readSetup(text)) as SetupInput;
    const { problems } = fieldsOf(setup, "setup", "A setup");
    if (problems.length > 0) return problems;
    const id = setup.game;
    if (id !== "palace" && id !== "kings-corner") {
      const found = quote(id);
      const message = `The game must be "palace" or "kings-corner"${found && `, not ${found}`}`;
      return [{ path: "game", key: "unknown-game", details: { found }, message }];
    }
    catalogue = catalogueFor(id);
    return checkFor(gameById(id), setup, options, catalogue);
  };

  let result: SetupCheck | Problem[];
  try {
    result = check();
  } catch (error) {
    result = [unreadable(error, "setup")];
  }
  return Array.isArray(result)
    ? freeze({ ok: false, issues: translateProblems(result, catalogue) }, true)
    : result;
}
