import type { MoveErrorCode } from "../errors";
import type {
  GameRecord,
  GameTypes,
  Match,
  MatchRules,
  Reason,
  RecordEntry,
  SafeEvent,
  Seed,
  TableReason,
} from "../index";

/** What `createMatch` takes, less `players`. With neither `target` nor `deals`, a match is one deal. */
export type TableMatch = MatchRules & {
  /** The seat that deals first; the last one by default. */
  readonly dealer?: number | undefined;
  /** The total that ends a match. */
  readonly target?: number | undefined;
  /** The number of deals that ends a match. */
  readonly deals?: number | undefined;
};

/** What {@link openTable} takes. */
export interface TableOptions<G extends GameTypes> {
  /** How many seats there are. */
  readonly players: number;
  /** The options of every deal. */
  readonly rules?: G["options"] | undefined;
  /** How long a match is, and how it is counted. */
  readonly match?: TableMatch | undefined;
  /** Makes every deal repeatable. Whoever guesses it knows every card, so leave it out when people play. */
  readonly seed?: Seed | undefined;
  /** To take up a game from elsewhere: the first state of the deal in progress, whose rules then hold. */
  readonly start?: G["state"] | undefined;
  /** With `start`: what has been played since. */
  readonly moves?: readonly RecordEntry<G>[] | undefined;
  /** What each earlier deal of the match added to the totals, by seat. */
  readonly deals?: readonly (readonly number[])[] | undefined;
  /** The revision to count from; 0 by default. Each of `moves` adds one. */
  readonly revision?: number | undefined;
}

/**
 * A match in progress, as frozen, plain JSON. It holds every hidden card, of this deal and of those to come, so keep
 * it on the server and send snapshots.
 */
export interface Table<G extends GameTypes> {
  /** The version of the save format. */
  readonly format: 1;
  /** Grows by one with every change. */
  readonly revision: number;
  /** The deal in progress, or the one that has just ended. */
  readonly state: G["state"];
  /** The score sheet. It counts a deal as soon as that ends. */
  readonly match: Match;
  /** What each deal that `match` has counted added to its totals, by seat. */
  readonly deals: readonly (readonly number[])[];
  /** This deal as it was dealt. */
  readonly start: G["state"];
  /** The entries that lead from `start` to `state`, as a record writes them, each ended by a line break. */
  readonly moves: string;
  /** The table's own notes. They are part of the stored format, but no program needs to read them. */
  readonly notes: TableNotes;
}

/** What a table keeps to deal again, and to judge late requests and undo. */
export interface TableNotes {
  /** Every deal is shuffled from this. */
  readonly seed: Seed;
  /** How many deals came before this one, in any match. */
  readonly dealsBefore: number;
  /** How each new match ends: at this total, or if it is `null` after `matchDeals`. */
  readonly matchTarget: number | null;
  /** How many deals each new match has, if it has no target. */
  readonly matchDeals: number | null;
  /** The revision at which this deal was dealt. */
  readonly dealtAt: number;
  /** The revision of the last undo or deal. Each later one added an entry to `moves`. */
  readonly restartedAt: number;
  /** How many of the entries have been answered by another seat, and so stay. */
  readonly answered: number;
  /** How many moves have just been taken back in a row. */
  readonly undone: number;
}

/** What a seat may ask of a table. */
export type TableRequest<G extends GameTypes> =
  G["move"] | { readonly type: "resign" } | { readonly type: "undo" } | { readonly type: "nextDeal" };

/** Why a request changed nothing. It is plain JSON, and tells its seat nothing hidden. */
export interface TableRefusal {
  /** Tells it from a success. */
  readonly ok: false;
  /** The kind of refusal: one that a move can get, or `"stale"` for a request that came too late. */
  readonly code: MoveErrorCode | "stale";
  /** One sentence, in English. `createFormatter` translates it. */
  readonly message: string;
  /** Exactly why. */
  readonly reason: Reason | TableReason;
}

/** The answer of {@link submit}. */
export type TableAnswer<G extends GameTypes> = { readonly ok: true; readonly table: Table<G> } | TableRefusal;

/** All that one seat, or a spectator, may know of a table. It is plain JSON, to send. */
export interface Snapshot<G extends GameTypes> {
  /** Send it back with a request, and as `since`. */
  readonly revision: number;
  /** The deal as this viewer sees it. */
  readonly view: G["view"];
  /** The safe events after revision `since`, or under `restart` all of this deal's. */
  readonly events: readonly SafeEvent<G>[];
  /** Whether `events` replace the log, and are not to be added to it. */
  readonly restart: boolean;
  /** How many of this deal's events come before `events`. */
  readonly eventsBefore: number;
  /** How many moves and resignations this deal has had. */
  readonly moveCount: number;
  /** The score sheet. */
  readonly match: Match;
  /** What each finished deal of the match added to the totals, by seat. */
  readonly deals: readonly (readonly number[])[];
  /** Whether `nextDeal` would be accepted: the deal is over, or was called off. */
  readonly finished: boolean;
  /** Whether the deal reached the limit of moves, so that it scores nothing. */
  readonly calledOff: boolean;
  /** The whole deal, hidden cards and all, once it is finished. */
  readonly record: GameRecord<G> | null;
  /** Whether `undo` would be accepted. */
  readonly canUndo: boolean;
  /** The refusal that `undo` would get. */
  readonly whyNoUndo: TableRefusal | null;
  /** The seats that the rules might let play out of turn, whatever they hold. Unlike `seatsToAsk`, it is public. */
  readonly mayJumpIn: readonly number[];
}
