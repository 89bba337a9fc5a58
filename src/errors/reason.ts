import type { Card, Color, Rank, Spot } from "../card-types";

/** The reasons that both games give. `found` quotes the wrong value, and is empty if there was none. */
export type CommonReason =
  | {
      readonly kind: "not-a-move";
      readonly found: string;
      /** Set if `found` is a word that follows a whole move in some text. */
      readonly extra?: true;
    }
  | { readonly kind: "unreadable-move" }
  | { readonly kind: "unknown-move"; readonly types: readonly string[]; readonly found: string }
  | { readonly kind: "no-such-seat"; readonly players: number; readonly found: string }
  | { readonly kind: "no-cards-named"; readonly type: string }
  | { readonly kind: "not-a-card"; readonly type: string; readonly field: string; readonly found: string }
  | { readonly kind: "misspelt-card"; readonly card: Card; readonly found: string }
  | { readonly kind: "not-a-card-list"; readonly type: string; readonly field: string }
  | { readonly kind: "not-a-slot"; readonly found: string }
  | {
      readonly kind: "not-a-spot";
      readonly field: string;
      readonly spots: readonly string[];
      readonly found: string;
    }
  | { readonly kind: "not-a-choice"; readonly found: string }
  | { readonly kind: "game-over" }
  | { readonly kind: "only-watching" }
  | { readonly kind: "not-your-seat" }
  | { readonly kind: "not-your-turn" }
  | { readonly kind: "already-out"; readonly player: number }
  | { readonly kind: "not-dealt-in" }
  | { readonly kind: "not-in-hand"; readonly card: Card }
  | {
      readonly kind: "choice-needed";
      readonly choices: readonly string[];
      readonly variant: string;
      /** The move without its choice. Only `readMove` gives it, because its caller has only the text. */
      readonly move?: { readonly type: string; readonly player: number };
    }
  | { readonly kind: "nothing-to-choose" }
  | { readonly kind: "variant-explains"; readonly variant: string; readonly detail: unknown }
  | { readonly kind: "variant-veto"; readonly variant: string; readonly text: string | null };

/** The reasons that only Palace gives. `shown` is the card on the pile, if a variant counts it as `toBeat`. */
export type PalaceReason =
  | { readonly kind: "wrong-face-up-count"; readonly wanted: number; readonly named: number }
  | { readonly kind: "no-such-slot"; readonly slot: number }
  | { readonly kind: "too-late-to-arrange" }
  | { readonly kind: "still-arranging" }
  | { readonly kind: "already-arranged" }
  | { readonly kind: "named-too-often"; readonly card: Card }
  | { readonly kind: "not-yours-to-arrange"; readonly card: Card }
  | { readonly kind: "hand-goes-first"; readonly card: Card }
  | { readonly kind: "not-face-up"; readonly card: Card }
  | { readonly kind: "only-face-down-left" }
  | { readonly kind: "face-down-go-last" }
  | { readonly kind: "slot-empty"; readonly slot: number }
  | {
      readonly kind: "mixed-ranks";
      readonly cards: readonly Card[];
      /** Set if a variant allows other plays than sets, though not this one. */
      readonly otherPlays?: true;
    }
  | {
      readonly kind: "too-low";
      readonly cards: readonly Card[];
      readonly toBeat: Card;
      readonly shown?: Card;
      /** Set if a variant does not allow the rank of `toBeat` itself. */
      readonly strictly?: true;
    }
  | {
      readonly kind: "lower-wanted";
      readonly cards: readonly Card[];
      readonly toBeat: Card;
      readonly blocked: readonly Rank[];
      readonly shown?: Card;
      /** Set if a variant does not allow the rank of `toBeat` itself. */
      readonly strictly?: true;
    }
  | {
      readonly kind: "pile-refuses";
      readonly cards: readonly Card[];
      readonly top: Card;
      readonly variant?: string;
    }
  | { readonly kind: "must-open-lowest"; readonly rank: Rank }
  | { readonly kind: "no-pile" }
  | { readonly kind: "must-flip" }
  | { readonly kind: "card-fits" }
  | { readonly kind: "no-card-comes-along" }
  | { readonly kind: "name-face-up-card" }
  | { readonly kind: "no-chance-card" }
  | { readonly kind: "stock-empty" };

/** The reasons that only Kings Corner gives. */
export type KingsCornerReason =
  | { readonly kind: "corner-stays"; readonly spot: Spot }
  | { readonly kind: "spot-empty"; readonly spot: Spot }
  | { readonly kind: "onto-itself" }
  | { readonly kind: "to-empty-side" }
  | { readonly kind: "corner-needs-king"; readonly card: Card; readonly to: Spot }
  | { readonly kind: "nothing-on-ace"; readonly card: Card; readonly top: Card }
  | {
      readonly kind: "other-card-wanted";
      readonly card: Card;
      readonly top: Card;
      readonly rank: Rank;
      readonly color: Color;
    }
  | { readonly kind: "spot-refuses"; readonly card: Card; readonly to: Spot; readonly variant?: string }
  | { readonly kind: "must-play-king" }
  | { readonly kind: "must-move" }
  | { readonly kind: "idle-lap" };

/** The reasons that `readMove` gives when it cannot tell which move some text means. */
export type TextReason =
  | { readonly kind: "text-too-long"; readonly limit: number }
  | { readonly kind: "text-not-understood"; readonly found: string }
  | { readonly kind: "rank-not-held"; readonly rank: Rank; readonly count: number }
  | { readonly kind: "fits-nowhere"; readonly card: Card }
  | { readonly kind: "no-such-move"; readonly found: string }
  | {
      readonly kind: "ambiguous-move";
      /** The labels of the first few moves that the text could mean. */
      readonly moves: readonly string[];
      /** How many other moves it could mean. */
      readonly more: number;
    };

/** The reasons that only a table gives. */
export type TableReason =
  | {
      readonly kind: "stale";
      /** What came too late: a play out of turn, a request for the next deal, or any other request. */
      readonly request: "jump" | "nextDeal" | "other";
    }
  | { readonly kind: "bad-revision" }
  | { readonly kind: "nothing-to-undo" }
  | { readonly kind: "undo-answered" }
  | { readonly kind: "undo-revealed" }
  | { readonly kind: "undo-limit"; readonly limit: number }
  | { readonly kind: "deal-not-over" }
  | { readonly kind: "called-off"; readonly limit: number }
  | { readonly kind: "seat-empty" }
  | { readonly kind: "seat-taken" }
  | { readonly kind: "too-few-players"; readonly players: number }
  | { readonly kind: "too-many-players"; readonly players: number; readonly most: number }
  | { readonly kind: "variant-unsuited"; readonly variant: string; readonly text: string };

/**
 * Exactly why a move or a request was refused. Each `kind` has one sentence, and comes with the details that the
 * sentence needs. Later releases may add kinds, so give a `switch` on them a default.
 */
export type Reason = CommonReason | PalaceReason | KingsCornerReason | TextReason | TableReason;
