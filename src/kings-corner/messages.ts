import { rankName } from "../cards/text";
import type { LabelsOf, Messages } from "../core/api/messages";
import { COMMON_MESSAGES, countOf, underVariant } from "../core/text/messages";
import type { KingsCorner } from "./types";

/** The English of every refusal and event in Kings Corner. */
export const MESSAGES: Required<Messages<KingsCorner>> = /* @__PURE__ */ Object.assign({}, COMMON_MESSAGES, {
  "corner-stays": ({ spot }, words) => `${words.spot(spot)} is a corner, and nothing leaves a corner`,
  "spot-empty": ({ spot }, words) => `There is no pile at ${words.spot(spot)}`,
  "onto-itself": "A pile cannot move onto itself",
  "to-empty-side": "A pile cannot move to an empty side",
  "corner-needs-king": ({ card, to }, words) =>
    `${words.card(card)} does not fit at ${words.spot(to)}: only a king opens a corner`,
  "nothing-on-ace": ({ card, top }, words) =>
    `${words.card(card)} does not fit on ${words.card(top)}: nothing goes on an ace`,
  "other-card-wanted": ({ card, top, rank, color }, words) =>
    `${words.card(card)} does not fit on ${words.card(top)}: it takes a ${color} ${rankName(rank)}`,
  "spot-refuses": (reason, words) =>
    `${words.card(reason.card)} does not fit at ${words.spot(reason.to)} ${underVariant(reason)}`,
  "must-play-king": "Play your king before you end your turn",
  "must-move": "You have a move, so you may not end your turn",
  "idle-lap": "Nobody has moved for a whole lap, so you must",

  played: ({ player, card, to }, words) =>
    `${words.name(player)} played ${words.card(card)} at ${words.spot(to)}`,
  movedPile: ({ player, cards, from, to }, { name, spot }) =>
    `${name(player)} moved ${countOf(cards)} from ${spot(from)} to ${spot(to)}`,
  cleared: ({ spot }, words) => `The full corner at ${words.spot(spot)} was cleared`,
} satisfies Messages<KingsCorner>);

/** The English label of each move. */
export const MOVE_LABELS: LabelsOf<KingsCorner> = {
  play: ({ card, to }, words) => `Play ${words.card(card)} at ${words.spot(to)}`,
  movePile: ({ from, to }, { spot }) => `Move ${spot(from)} to ${spot(to)}`,
  endTurn: "End turn",
};
