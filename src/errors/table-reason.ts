/** Why a table refused a request, if the game's rules did not. A catalogue translates these by their `kind`. */
export type TableReason =
  | { readonly kind: "stale" }
  | { readonly kind: "jump-too-late" }
  | { readonly kind: "bad-revision" }
  | { readonly kind: "nothing-to-undo" }
  | { readonly kind: "undo-answered" }
  | { readonly kind: "undo-revealed" }
  | { readonly kind: "undo-limit"; readonly limit: number }
  | { readonly kind: "deal-not-over" }
  | { readonly kind: "next-deal-begun" }
  | { readonly kind: "called-off"; readonly limit: number };
