import { CardshedError, type GameTypes, gameById } from "cardshed";
import { createEnvironment, type Environment } from "cardshed/learn";

const MAX_SIZE = 16_384;

/** What Python asks for. */
export interface Setup {
  readonly game: string;
  readonly players: number;
  readonly preset: string | null;
  readonly rules: object;
  /** How many games are played side by side. */
  readonly size: number;
  /** Whether a game that ends is dealt again at once. */
  readonly redeal: boolean;
}

function refuse(message: string): never {
  throw new CardshedError("invalid-options", message);
}

function environmentsFor({ game: id, players, preset, rules, size }: Setup): Environment<GameTypes>[] {
  const game = gameById(id);
  const presets = new Map(Object.entries(game.presets));
  if (preset !== null && !presets.has(preset))
    refuse(`preset must be one of: ${[...presets.keys()].join(", ")}`);
  if (!Number.isInteger(size) || size < 1 || size > MAX_SIZE)
    refuse(`size must be a whole number from 1 to ${MAX_SIZE}`);
  const options = { players, rules: { ...presets.get(preset ?? ""), ...rules } };
  return Array.from({ length: size }, () => createEnvironment(game, options));
}

/** Games that are played side by side, and the arrays that describe them. */
export class Games {
  readonly actionCount: number;
  readonly observationSize: number;
  /** The arrays below, end to end, in the order in which `host.py` reads them. */
  readonly bytes: Uint8Array;
  private readonly observations: Float32Array[];
  private readonly rewards: Float32Array;
  private readonly places: Int32Array;
  private readonly seats: Int32Array;
  private readonly masks: Uint8Array;
  private readonly over: Uint8Array;
  private readonly envs: Environment<GameTypes>[];
  private readonly legal: Uint16Array;

  constructor(private readonly setup: Setup) {
    const { size, players } = setup;
    this.envs = environmentsFor(setup);
    const { actionCount, observationSize } = this.envs[0]!;
    this.actionCount = actionCount;
    this.observationSize = observationSize;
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

  /** Makes one move in every game or, if any of them is illegal, in none. */
  step(actions: Float64Array): void {
    const { actionCount, envs } = this;
    for (let index = 0; index < envs.length; index++) {
      const action = actions[index]!;
      const exists = Number.isInteger(action) && action >= 0 && action < actionCount;
      if (!exists || !this.masks[index * actionCount + action])
        throw new CardshedError(
          "malformed-move",
          `${action} is not a legal action in game ${index}: see its mask`,
        );
    }
    this.clear();
    for (let index = 0; index < envs.length; index++) {
      envs[index]!.step(actions[index]!);
      if (envs[index]!.seat() < 0) this.finish(index);
      this.describe(index);
    }
  }

  /** What any seat sees in the first game. */
  observe(seat: number): Float32Array {
    const observation = new Float32Array(this.observationSize);
    this.envs[0]!.observe(seat, observation);
    return observation;
  }

  private clear(): void {
    for (const array of [this.rewards, this.places, this.masks, this.over]) array.fill(0);
  }

  private finish(index: number): void {
    const { players, redeal } = this.setup;
    const { places } = this.envs[index]!.score();
    // The seats behind less the seats ahead, so that rewards add up to 0 even with ties.
    const rewards = places.map(
      (own) => places.reduce((sum, other) => sum + Math.sign(other - own), 0) / (players - 1),
    );
    this.rewards.set(rewards, index * players);
    this.places.set(places, index * players);
    this.over[index] = 1;
    if (redeal) this.envs[index]!.reset();
  }

  private describe(index: number): void {
    const { legal, masks } = this;
    const env = this.envs[index]!;
    const seat = env.seat();
    this.seats[index] = seat;
    if (seat < 0) return;
    env.observe(seat, this.observations[index]!);
    const count = env.legalActions(legal);
    for (let i = 0; i < count; i++) masks[index * this.actionCount + legal[i]!] = 1;
  }
}
