import { aRank, listed } from "../../cards/text";
import { isIndex } from "../../core/seats";
import { type Actions, type Palace, type PalaceMove, type Rank, rankOf } from "../../index";
import { flagSetting, type HooksOf, rankSetting, ranksSetting, type Shipped } from "../define";
import { landing, landingCards, otherSeats, rankPlayed, seatLabel, specialRank, startWith } from "./common";

/** The settings of `attack`. */
export type AttackSettings = {
  /** The rank that does it. Default `"X"`. */
  readonly rank: Rank;
  /** Who is attacked. Default `"next"`. A flipped card always attacks the next seat. */
  readonly victim: "next" | "previous" | "chosen";
  /** Whether the card leaves the game first. If that empties the pile, nobody is attacked. Default `false`. */
  readonly leaves: boolean;
  /** The ranks with which the victim may attack in their turn. Default none. */
  readonly answers: readonly Rank[];
};

/** The seat that must answer or take the pile, while an attack is open. */
type Victim = number | null;

function attacks(landed: Rank | undefined, attacked: Victim, { rank, answers }: AttackSettings): boolean {
  return attacked === null ? landed === rank : answers.includes(landed!);
}

function victimOf(move: PalaceMove, { victim }: AttackSettings, actions: Actions<Palace, Victim>): number {
  const next = actions.seatAfter(move.player);
  if (move.type !== "play" || victim === "next") return next;
  return victim === "previous" ? actions.seatBefore(move.player) : Number(move.choice ?? next);
}

function choosing(settings: AttackSettings): HooksOf<Palace, Victim> {
  return {
    choices(view, move, attacked) {
      if (move.type !== "play" || !attacks(rankPlayed(move), attacked, settings)) return [];
      const staying =
        view.pile.length + move.cards.length - (settings.leaves ? landingCards(move.cards).length : 0);
      return staying > 0 ? otherSeats(view) : [];
    },
  };
}

function answering({ answers }: AttackSettings): HooksOf<Palace, Victim> {
  return {
    fits: ({ cards }, usual, attacked) => (attacked === null ? usual : answers.includes(landing(cards)!)),
    takesOver: (_view, _move, attacked) => attacked !== null,
    allow(_view, move, attacked) {
      if (attacked === null || move.type === "pickUp" || move.type === "flip") return true;
      const isAnswer = move.type === "play" && move.cards.every((card) => answers.includes(rankOf(card)));
      return (isAnswer && move.player === attacked) || "Its victim must answer it or take the pile";
    },
    mayPickUp: (_view, usual, attacked) => usual || attacked !== null,
    onResign: (_state, seat, attacked) => (seat === attacked ? null : attacked),
  };
}

function ruleFor({ rank, victim, leaves, answers }: AttackSettings): string {
  const who = {
    next: "the next player",
    previous: "the player before you",
    chosen: "a player of your choice",
  }[victim];
  const unless =
    answers.length > 0 ? `, unless they pass the attack on with ${listed(answers.map(aRank), "or")}` : "";
  return `${startWith(rank)} loses any other effect, and ${leaves ? "as it leaves the game " : ""}makes ${who} take the pile${unless}.`;
}

/** A card makes another player take the pile. */
export const attack: Shipped<Palace, AttackSettings, Victim> = {
  label: "Attack card",
  description: "A card makes another player take the pile.",
  group: "special",
  settings: {
    rank: rankSetting("X", "The rank that attacks."),
    victim: {
      type: "choice",
      values: ["next", "previous", "chosen"],
      default: "next",
      words: {
        label: "Victim",
        description: "Who is attacked.",
        values: { next: "The next player", previous: "The player before", chosen: "A chosen player" },
      },
    },
    leaves: flagSetting(
      false,
      "Leaves the game",
      "The attacking card leaves the game, and does not stay on the pile.",
    ),
    answers: ranksSetting([], "Answers", "Ranks that the victim may play to pass the attack on."),
  },
  create(settings) {
    const { rank, victim, leaves, answers } = settings;
    return {
      text: {
        rule: ruleFor(settings),
        question: "Who is attacked?",
        choice: seatLabel,
        event({ detail }, { name }) {
          const { player, victim } = detail as { player: number; victim: number };
          return `${name(player)} attacked ${name(victim)}`;
        },
      },
      suits: specialRank(rank).suits,
      data: () => null,
      isData: (data, { players }) => data === null || isIndex(data, players),
      hasEffect: (card, attacked) => attacks(rankOf(card), attacked, settings),
      afterMove(state, move, actions) {
        const { played, data: attacked } = actions;
        if (attacked !== null) actions.setData(null);
        if (!attacks(landing(played), attacked, settings)) {
          // Another variant may have let a flipped card fit, but only an answer escapes.
          if (attacked !== null) actions.pickUp(attacked);
          return;
        }
        if (leaves) actions.discard(landingCards(played));
        actions.dropEffects();
        if (state.pile.length === 0) return;
        const seat = victimOf(move, settings, actions);
        actions.emit({ player: move.player, victim: seat });
        if (answers.length > 0) actions.setData(seat);
        else actions.pickUp(seat);
        actions.setTurn(answers.length > 0 ? seat : actions.seatAfter(seat));
      },
      ...(victim === "chosen" && choosing(settings)),
      ...(answers.length > 0 && answering(settings)),
    };
  },
};
