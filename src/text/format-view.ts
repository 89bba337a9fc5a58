import { type Card, isCard } from "../cards/card";
import { filled } from "../cards/lists";
import { sortCards } from "../cards/order";
import { SPOTS } from "../cards/spots";
import { formatCard } from "../cards/text";
import type { Game } from "../core/api/game";
import type { GameTypes, Score } from "../core/api/types";
import { partsOf } from "../core/parts";
import { findSentence, sentenceFor } from "../core/text/format";
import type { AnyView } from "../frontend/any-game";
import type { ViewMessages } from "../frontend/catalogue";
import { type FormatterOptions, wordsIn } from "../frontend/words";
import { isOpeningForced } from "../palace/opening";
import type { Palace, PalaceSituation, PalaceView } from "../palace/types";
import { describeStatus } from "./status";
import { VIEW_MESSAGES } from "./view-messages";

/** A phrase of the text: its key in the {@link ViewMessages}, and its details. */
type Phrase = readonly [key: keyof ViewMessages, details?: object];

/** The most cards of Palace's pile that are shown. It takes no more than this to see a set that is about to burn. */
const SHOWN_OF_PILE = 7;

function palaceTable(view: PalaceView, { toBeat, ranksThatFit }: PalaceSituation): (Phrase | false)[] {
  const { pile, direction, phase, turn, viewer } = view;
  // A declared card is not in the pile under its declared rank, and the status tells of it.
  const isCovered = toBeat !== null && toBeat !== pile.at(-1) && pile.includes(toBeat);
  return [
    ["pile", { cards: pile.slice(-SHOWN_OF_PILE), count: pile.length }],
    isCovered && ["toBeat", { card: toBeat }],
    direction === -1 && ["anticlockwise"],
    phase === "play" && turn === viewer && isOpeningForced(view) && ["mustOpen", { rank: ranksThatFit[0] }],
  ];
}

function seatPhrases(view: AnyView, seat: number, score: Score): (Phrase | false)[] {
  const player = view.players[seat]!;
  const { hand } = player;
  const faceUp = "faceUp" in player ? filled(player.faceUp) : [];
  const faceDown = "faceDown" in player ? filled(player.faceDown).length : 0;
  const points: Phrase | false = score.over && ["points", { points: score.points[seat] }];
  if (score.resigned?.includes(seat)) return [["resigned"], points];
  if (hand.length + faceUp.length + faceDown === 0) return [["out"], points];
  const known: readonly Card[] = "known" in player ? player.known : [];
  return [
    hand.every(isCard)
      ? ["hand", { cards: sortCards(hand) }]
      : ["hiddenHand", { count: hand.length, known: sortCards(known) }],
    faceUp.length > 0 && ["faceUp", { cards: faceUp }],
    faceDown > 0 && ["faceDown", { count: faceDown }],
    "penalty" in player && !!player.penalty && ["penalty", { points: player.penalty }],
    points,
  ];
}

/**
 * Writes a view as a few lines of plain text, for a terminal, a chat bot or a failing test. It shows the table, each
 * player's cards, the status of the variants, and whose turn it is or who won.
 *
 * @example
 * ```ts
 * import { formatView, palace } from "cardshed";
 *
 * const view = palace.viewFor(palace.deal({ players: 2 }), 0);
 * console.log(formatView(palace, view, { names: ["You", "West"] }));
 * ```
 */
export function formatView<G extends GameTypes>(
  game: Game<G>,
  view: NoInfer<G>["view"],
  options: FormatterOptions<NoInfer<G>> = {},
): string {
  const { engine, read } = partsOf(game);
  const checked = read.view(view);
  const shown = checked as unknown as AnyView;
  const words = wordsIn(options, formatCard);
  const score = game.score(checked);
  const write = (phrases: readonly (Phrase | false)[]): string[] =>
    phrases
      .filter((phrase) => phrase !== false)
      .map(
        ([key, details = {}]) =>
          findSentence(options.messages?.view, key, details, words) ??
          findSentence(VIEW_MESSAGES, key, details, words)!,
      );
  const writeEvent = (event: { readonly type: string; readonly [detail: string]: unknown }): string =>
    sentenceFor(engine.messages, event.type, event, words, [], options.messages)!;

  const table: (Phrase | false)[] =
    shown.game === "palace"
      ? palaceTable(shown, (game as unknown as Game<Palace>).situation(shown, shown.viewer ?? 0))
      : SPOTS.map((spot) => ["spot", { spot, cards: shown.piles[spot] }]);
  const seats = [...shown.players.keys()]
    .filter((seat) => !shown.emptySeats?.includes(seat))
    .map((seat) => `${words.name(seat)}: ${write(seatPhrases(shown, seat, score)).join("; ")}`);
  const closing = (): string[] => {
    if (score.over)
      return [
        writeEvent({ type: "ended", ending: score.ending }),
        ...write([["winners", { players: score.winners }]]),
      ];
    if (shown.phase !== "arrange") return [writeEvent({ type: "turnBegan", player: shown.turn })];
    return write([["arranging", { players: engine.toAct(checked), count: shown.rules.tableSize }]]);
  };
  return [
    ...write([["stock", { count: shown.stock.length }], ...table]),
    ...seats,
    ...describeStatus(game, checked, options).map(({ text }) => text),
    ...closing(),
  ].join("\n");
}
