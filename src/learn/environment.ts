import { packOf } from "../cards/pack";
import { shufflePack } from "../cards/shuffle";
import type { Start } from "../core/engine";
import { partsOf } from "../core/parts";
import { checkSeat } from "../core/seats";
import { throwRefusal } from "../core/text/refusal";
import { anything, checkIsGame, checkThat, optionsCheck } from "../core/validation/arguments";
import { copyJson } from "../core/validation/json";
import { fail, show } from "../errors";
import type { Game, GameTypes, PalaceRules, Random, Score, SeatView, Seed } from "../index";
import { type Compact, type Encoding, scoreOf } from "./compact";
import { kingsCornerEncoding } from "./kings-corner/encoding";
import { checkLength, copyExactly } from "./output";
import { palaceEncoding } from "./palace/encoding";
import { checkPalaceRules } from "./palace/limits";
import type { Environment, EnvironmentOptions } from "./types";

function illegal(action: unknown): never {
  return fail("malformed-move", `${show(action)} is not a legal action now: see legalActions`);
}

class CompactEnvironment<G extends GameTypes> implements Environment<G> {
  readonly version = 1;
  readonly actionCount: number;
  readonly observationSize: number;
  private readonly position: Compact<G>;
  /** The game, the number of players and the rules, as text to compare. */
  private readonly setting: string;
  /** Rules that are known to equal this environment's. Comparing them each time would make `sample` a fifth slower. */
  private readonly sameRules = new WeakSet<object>();
  /** Where numbers are written first, when the caller's array might not hold them. */
  private readonly scratch: Float64Array;
  /** The last seed that `reset` was given, and how often it has been called without one since. */
  private seed: Seed | undefined;
  private resets = 0;

  constructor(
    private readonly game: Game<G>,
    private readonly encoding: Encoding<G>,
    private readonly first: G["state"],
  ) {
    this.actionCount = encoding.actionCount;
    this.observationSize = encoding.observationSize(first.players.length);
    this.position = encoding.create(first.rules, first.players.length);
    this.scratch = new Float64Array(Math.max(this.actionCount, this.observationSize));
    this.setting = settingOf(first);
    this.position.load(first);
  }

  reset(seed?: Seed): void {
    const { first, position } = this;
    const start = { ...first, turn: 0 } as Start<G>;
    const follows = seed === undefined && this.seed !== undefined;
    const pack = shufflePack(packOf(first.rules), follows ? `${this.seed}/reset/${++this.resets}` : seed);
    if (seed !== undefined) [this.seed, this.resets] = [seed, 0];
    const { engine, hooks } = partsOf(this.game);
    position.load(engine.deal(start, position.players, pack, { engine, hooks, revealed: false }));
  }

  load(input: G["state"]): void {
    const state = this.game.parseState(input);
    this.checkSetting(state);
    this.position.load(state);
  }

  sample(view: G["view"], random: Random): void {
    const state = this.game.sampleState(view, random);
    this.checkSetting(state);
    this.position.load(state, view.viewer ?? undefined);
  }

  copyFrom(other: Environment<G>): void {
    if (!(other instanceof CompactEnvironment) || other.setting !== this.setting) {
      fail(
        "invalid-options",
        "copyFrom needs an environment with the same game, rules and number of players",
      );
    }
    this.position.copyFrom(other.position);
  }

  seat(): number {
    return this.position.seat();
  }

  legalActions(out: { [index: number]: number; readonly length: number }): number {
    if (out instanceof Uint16Array && out.length >= this.actionCount) return this.position.legalActions(out);
    checkLength(out, "actionCount", this.actionCount);
    if ((out as Uint8Array).BYTES_PER_ELEMENT === 1)
      fail("invalid-options", `out must be wider than a byte, as actionCount is ${this.actionCount}`, "out");
    const count = this.position.legalActions(this.scratch);
    copyExactly(this.scratch, count, out);
    return count;
  }

  step(action: number): void {
    const { position } = this;
    const isAction = typeof action === "number" && action >>> 0 === action && action < this.actionCount;
    if (!isAction || position.ending !== null || !position.isLegal(action)) illegal(action);
    position.play(action);
  }

  observe(seat: number, out: Float32Array): void {
    const viewer = checkSeat(seat, this.position.players, "seat");
    checkLength(out, "observationSize", this.observationSize);
    const numbers = out instanceof Float32Array ? out : this.scratch;
    this.encoding.observe(this.position, viewer, numbers.fill(0, 0, this.observationSize) as Float32Array);
    if (numbers !== out) copyExactly(numbers as Float64Array, this.observationSize, out);
  }

  score(): Score {
    return scoreOf(this.position);
  }

  actionOf(view: SeatView<G>, move: G["move"]): number {
    const check = this.game.checkMove(view, move);
    this.checkSetting(view);
    return check.ok ? this.encoding.actionOf(view, check.move) : throwRefusal(check);
  }

  moveOf(view: SeatView<G>, action: number): G["move"] {
    const legal = this.game.legalMoves(view);
    this.checkSetting(view);
    const moves = legal.filter(
      (move) => move.player === legal[0]!.player && this.encoding.actionOf(view, move) === action,
    );
    return moves.length > 0 ? this.encoding.preferred(view, moves) : illegal(action);
  }

  private checkSetting(given: G["state"] | G["view"]): void {
    if (this.sameRules.has(given.rules) && given.players.length === this.position.players) return;
    // A view that came over the wire may have its options in another order.
    const resolved = (): G["rules"] =>
      partsOf(this.game).engine.resolveRules(copyJson(given.rules, "invalid-state", "state.rules"));
    if (settingOf(given) !== this.setting && settingOf({ ...given, rules: resolved() }) !== this.setting) {
      fail("invalid-state", "The state has other rules or another number of players than this environment");
    }
    if (Object.isFrozen(given.rules)) this.sameRules.add(given.rules);
  }
}

function settingOf({ game, players, rules }: GameTypes["state" | "view"]): string {
  return JSON.stringify([game, players.length, rules]);
}

/** The {@link Encoding} of a game. */
export function encodingOf<G extends GameTypes>(game: Game<G>): Encoding<G> {
  return (game.id === "palace" ? palaceEncoding : kingsCornerEncoding) as unknown as Encoding<G>;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({ players: anything(), rules: anything() }));

/**
 * A game on typed arrays, several times quicker than `simulate`. It starts at the deal for the seed 0. It refuses
 * variants, `jumpIn`, a `tableSize` above 5 and hands with too many arrangements as `invalid-options`: use `simulate` for those.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { createEnvironment } from "cardshed/learn";
 *
 * const env = createEnvironment(palace, { players: 4 });
 * const legal = new Uint16Array(env.actionCount);
 * env.reset("seed");
 * while (env.seat() >= 0)
 *   env.step(legal[Math.floor(Math.random() * env.legalActions(legal))]!);
 * console.log(env.score().places);
 * ```
 */
export function createEnvironment<G extends GameTypes>(
  game: Game<G>,
  options: EnvironmentOptions<NoInfer<G>>,
): Environment<G> {
  checkIsGame(game);
  checkOptions(options);
  const first = game.deal({ players: options.players, rules: options.rules, seed: 0 });
  checkThat(first.variants.length === 0, "An environment cannot run variants' hooks: use simulate", "game");
  if (game.id === "palace") checkPalaceRules(first.rules as PalaceRules);
  return new CompactEnvironment(game, encodingOf(game), first);
}
