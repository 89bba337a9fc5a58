/**
 * A table's limits. A deal that reaches `moves` is called off, and scores nothing. A seat may take back `undos` moves
 * before another seat has moved. A match that reaches `deals` ends there, and the lowest total wins.
 */
export const TABLE_LIMITS: { readonly moves: number; readonly undos: number; readonly deals: number } =
  /* @__PURE__ */ Object.freeze({ moves: 10_000, undos: 30, deals: 200 });
