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
import type { Environment, EnvironmentOptions } from "./types";

function illegal(action: unknown): never {
  return fail("malformed-move", `${show(action)} is not a legal action now: see legalActions`);
}

function tooShort(name: string, length: number): never {
  return fail(
    "invalid-options",
    `out must be an array of at least ${name} (${length}) numbers, wider than a byte`,
    "out",
  );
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
  /** The last array that `legalActions` accepted, since a caller nearly always passes the same one. */
  private checkedList: object = [];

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
    if (out !== this.checkedList) {
      const holdsActions = typeof out === "object" && (out as Uint16Array | null)?.BYTES_PER_ELEMENT !== 1;
      if (!holdsActions || !(out?.length >= this.actionCount)) tooShort("actionCount", this.actionCount);
      this.checkedList = out;
    }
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
