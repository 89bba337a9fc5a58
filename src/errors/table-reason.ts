/**
 * Why a table refused a request, if the game's rules did not. A catalogue translates these by their `kind`. Later
 * releases may add kinds.
 */
export type TableReason =
  | {
      readonly kind: "stale";
      /** What came too late: a play out of turn, a wish for the next deal, or any other request. */
      readonly request: "jump" | "nextDeal" | "other";
    }
  | { readonly kind: "bad-revision" }
  | { readonly kind: "nothing-to-undo" }
  | { readonly kind: "undo-answered" }
  | { readonly kind: "undo-revealed" }
  | { readonly kind: "undo-limit"; readonly limit: number }
  | { readonly kind: "deal-not-over" }
  | { readonly kind: "called-off"; readonly limit: number };
