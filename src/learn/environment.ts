import { anything, checkIsGame, checkThat, optionsCheck } from "../arguments";
import { packOf } from "../cards/pack";
import { shufflePack } from "../cards/shuffle";
import type { Engine, Start } from "../core/engine";
import { checkSeat } from "../core/seats";
import { unfrozenCopyOf } from "../core/state/working-copy";
import { throwRefusal } from "../core/text/format";
import { copyJson } from "../core/validation/json";
import { fail, show } from "../errors";
import { engineOf } from "../frontend/engines";
import type { Game, GameTypes, Random, Score, SeatView, Seed } from "../index";
import { type Compact, type Encoding, scoreOf } from "./compact";
import { kingsCornerEncoding } from "./kings-corner/encoding";
import { palaceEncoding } from "./palace/encoding";

/** What {@link createEnvironment} takes. */
export interface EnvironmentOptions<G extends GameTypes> {
  /** How many play. */
  readonly players: number;
  /** The house rules: any but `jumpIn`. */
  readonly rules?: G["options"] | undefined;
}

/**
 * One game in progress, with fixed action numbers and observations. It holds every hidden card, as a state does.
 * `legalActions`, `step`, `observe` and `copyFrom` allocate nothing. Call its functions as methods.
 */
export interface Environment<G extends GameTypes> {
  /** The version of the numbering and of the observation's layout. Neither changes within one. */
  readonly version: number;
  /** Every action is a whole number below this, under any options. */
  readonly actionCount: number;
  /** The length of an observation. It depends only on the game and the number of players. */
  readonly observationSize: number;
  /** Starts the game that `game.deal` gives for this seed. */
  reset(seed?: Seed): void;
  /** Sets the position to a state with this environment's rules and number of players. */
  load(state: G["state"]): void;
  /** Sets the position to the state that `sampleState` gives for this view. */
  sample(view: G["view"], random: Random): void;
  /** Sets the position to that of an environment with the same game, rules and number of players. */
  copyFrom(other: Environment<G>): void;
  /** The first seat that must act, or -1 once the game is over. */
  seat(): number;
  /** Writes the legal actions in rising order into an array of `actionCount` or more, and gives their count. */
  legalActions(out: { [index: number]: number; readonly length: number }): number;
  /** Makes the move of `seat()`. An illegal action is `malformed-move`, and changes nothing. */
  step(action: number): void;
  /** Writes what a seat's view holds, its own seat first, into an array of `observationSize` or more. */
  observe(seat: number, out: Float32Array): void;
  /** The score now. */
  score(): Score;
  /** The action of a legal move. Palace moves that differ only by suit share one. */
  actionOf(view: SeatView<G>, move: G["move"]): number;
  /** The legal move that an action stands for. In Palace it plays known cards first, as `step` does. */
  moveOf(view: SeatView<G>, action: number): G["move"];
}

function illegal(action: unknown): never {
  return fail("malformed-move", `${show(action)} is not a legal action now: see legalActions`);
}

function tooShort(name: string, length: number): never {
  return fail("invalid-options", `out must be an array of at least ${name} (${length}) numbers`, "out");
}

class CompactEnvironment<G extends GameTypes> implements Environment<G> {
  readonly version = 1;
  readonly actionCount: number;
  readonly observationSize: number;
  private readonly position: Compact<G>;
  /** The game, the number of players and the rules, as text to compare. */
  private readonly setting: string;
  /** The rules that have been found to equal this environment's, since comparing them takes as long as a game. */
  private readonly sameRules = new WeakSet<object>();
  private readonly engine: Engine<G>;

  constructor(
    private readonly game: Game<G>,
    private readonly encoding: Encoding<G>,
    private readonly first: G["state"],
  ) {
    this.actionCount = encoding.actionCount;
    this.observationSize = encoding.observationSize(first.players.length);
    this.position = encoding.create(first.rules, first.players.length);
    this.setting = settingOf(first);
    this.engine = engineOf(game);
    this.position.load(first);
  }

  reset(seed?: Seed): void {
    const { first, position } = this;
    const start = { ...first, turn: 0 } as Start<G>;
    position.load(this.engine.deal(start, position.players, shufflePack(packOf(first.rules), seed)));
  }

  load(input: G["state"]): void {
    const state = this.game.parseState(input);
    this.checkSetting(state);
    this.position.load(unfrozenCopyOf(this.engine, state));
  }

  sample(view: G["view"], random: Random): void {
    this.load(this.game.sampleState(view, random));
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
    if (!(out?.length >= this.actionCount)) tooShort("actionCount", this.actionCount);
    return this.position.legalActions(out);
  }

  step(action: number): void {
    const { position } = this;
    const isAction = typeof action === "number" && action >>> 0 === action && action < this.actionCount;
    if (!isAction || position.ending !== null || !position.isLegal(action)) illegal(action);
    position.play(action);
  }

  observe(seat: number, out: Float32Array): void {
    const viewer = checkSeat(seat, this.position.players, "seat");
    if (!(out?.length >= this.observationSize && typeof out.fill === "function"))
      tooShort("observationSize", this.observationSize);
    out.fill(0, 0, this.observationSize);
    this.encoding.observe(this.position, viewer, out);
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
      this.engine.resolveRules(copyJson(given.rules, "invalid-state", "state.rules"));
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
 * `jumpIn` and variants as `invalid-options`: use `simulate` for those.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { createEnvironment } from "cardshed/learn";
 *
 * const env = createEnvironment(palace, { players: 4 });
 * const legal = new Uint16Array(env.actionCount);
 * env.reset("seed");
 * while (env.seat() >= 0) env.step(legal[Math.floor(Math.random() * env.legalActions(legal))]!);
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
  const jumps = (first.rules as { jumpIn?: boolean }).jumpIn;
  checkThat(
    !jumps,
    "An environment has no moves out of turn, so rules.jumpIn must be false: use simulate",
    "rules.jumpIn",
  );
  return new CompactEnvironment(game, encodingOf(game), first);
}
