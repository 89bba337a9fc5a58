import type { Game } from "../core/api/game";
import { createGame } from "../core/create-game";
import { engine } from "./engine";
import type { KingsCorner } from "./types";

/**
 * Kings Corner, also called Kings in the Corner: be first to empty your hand onto piles that run down in
 * alternating colours. Its functions, such as `deal`, `legalMoves` and `applyMove`, are described under {@link GameMembers}.
 *
 * @example
 * ```ts
 * import { kingsCorner } from "cardshed";
 *
 * const state = kingsCorner.deal({
 *   players: 4,
 *   seed: 7,
 *   rules: kingsCorner.presets.bicycle,
 * });
 * console.log(kingsCorner.legalMoves(state).map(kingsCorner.formatMove));
 * ```
 *
 * @namespace
 */
export const kingsCorner: Game<KingsCorner> = /* @__PURE__ */ createGame(engine);
