import { CardshedError } from "cardshed";
import { createEnvironment, type Environment } from "cardshed/learn";
import type { EitherGame, Setup } from "./setup";

/** Games that are played side by side, and the arrays that describe them. */
export class Games {
  /** The first of the games. */
  readonly first: Environment<EitherGame>;
  /** The arrays below, end to end, in the order in which `host.py` reads them. */
  readonly bytes: Uint8Array;
  private readonly observations: Float32Array[];
  private readonly rewards: Float32Array;
  private readonly places: Int32Array;
  private readonly seats: Int32Array;
  private readonly masks: Uint8Array;
  private readonly over: Uint8Array;
  private readonly envs: Environment<EitherGame>[];
  private readonly legal: Uint16Array;

  constructor({ game, options, size }: Setup) {
    const { players } = options;
    this.envs = Array.from({ length: size }, () => createEnvironment(game, options));
    this.first = this.envs[0]!;
    const { actionCount, observationSize } = this.first;
    this.legal = new Uint16Array(actionCount);
    this.bytes = new Uint8Array(size * (4 * (observationSize + 2 * players + 1) + actionCount + 1));
    let end = 0;
    const next = <T extends ArrayBufferView>(
      Kind: new (buffer: ArrayBuffer, offset: number, length: number) => T,
      length: number,
    ): T => {
      const array = new Kind(this.bytes.buffer as ArrayBuffer, end, length);
      end += array.byteLength;
      return array;
    };
    this.observations = this.envs.map(() => next(Float32Array, observationSize));
    this.rewards = next(Float32Array, size * players);
    this.places = next(Int32Array, size * players);
    this.seats = next(Int32Array, size);
    this.masks = next(Uint8Array, size * actionCount);
    this.over = next(Uint8Array, size);
  }

  /** Deals every game, each from its own seed if there are any. */
  reset(seeds: readonly string[] | null): void {
    this.clear();
    for (const [index, env] of this.envs.entries()) {
      env.reset(seeds?.[index]);
      this.describe(index);
    }
  }

  /** Throws `malformed-move` unless each game's action is legal. */
  checkActions(actions: Float64Array): void {
    const { envs } = this;
    const { actionCount } = this.first;
    for (let index = 0; index < envs.length; index++) {
      const action = actions[index]!;
      const exists = Number.isInteger(action) && action >= 0 && action < actionCount;
      if (!exists || !this.masks[index * actionCount + action])
        throw new CardshedError(
          "malformed-move",
          `${action} is not a legal action in game ${index}: see its mask`,
        );
    }
  }

  /** Makes one move in every game or, if any of them is illegal, in none. A game that ends is dealt again. */
  step(actions: Float64Array): void {
    const { envs } = this;
    this.checkActions(actions);
    this.clear();
    for (let index = 0; index < envs.length; index++) {
      envs[index]!.step(actions[index]!);
      if (envs[index]!.seat() < 0) {
        this.finish(index);
        envs[index]!.reset();
      }
      this.describe(index);
    }
  }

  /** Sets the position of the first game. */
  load(state: EitherGame["state"]): void {
    this.clear();
    this.first.load(state);
    if (this.first.seat() < 0) this.finish(0);
    this.describe(0);
  }

  /** What any seat sees in the first game. */
  observe(seat: number): Float32Array {
    const observation = new Float32Array(this.first.observationSize);
    this.first.observe(seat, observation);
    return observation;
  }

  private clear(): void {
    for (const array of [this.rewards, this.places, this.masks, this.over]) array.fill(0);
  }

  private finish(index: number): void {
    const { places } = this.envs[index]!.score();
    const players = places.length;
    // The seats behind minus the seats ahead, so that rewards add up to 0 even with ties.
    const rewards = places.map(
      (own) => places.reduce((sum, other) => sum + Math.sign(other - own), 0) / (players - 1),
    );
    this.rewards.set(rewards, index * players);
    this.places.set(places, index * players);
    this.over[index] = 1;
  }

  private describe(index: number): void {
    const { legal, masks } = this;
    const env = this.envs[index]!;
    const seat = env.seat();
    this.seats[index] = seat;
    if (seat < 0) return;
    env.observe(seat, this.observations[index]!);
    const count = env.legalActions(legal);
    for (let i = 0; i < count; i++) masks[index * env.actionCount + legal[i]!] = 1;
  }
}
