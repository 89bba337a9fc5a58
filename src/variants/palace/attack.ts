import { type Rank, rankOf } from "../../cards/card";
import { aRank, listed } from "../../cards/text";
import type { Actions } from "../../core/api/variant";
import type { VariantText } from "../../core/api/variant-text";
import { isIndex, seatsInGame } from "../../core/seats";
import { isRecord } from "../../core/validation/json";
import type { Palace, PalaceMove, PalaceState, PalaceView } from "../../palace/types";
import { cardCount } from "../../palace/zones";
import { flagSetting, type HooksOf, rankSetting, ranksSetting, type Shipped } from "../define";
import {
  cardsOfLastRank,
  chosenPlayer,
  effectNames,
  lastRank,
  otherSeats,
  rankPlayed,
  seatLabel,
  specialRank,
  startWith,
} from "./common";

/** The settings of `attack`. */
export type AttackSettings = {
  /** The rank that triggers the rule. Default `"X"`. */
  readonly rank: Rank;
  /** Who is attacked. Default `"next"`. A flipped card always attacks the next seat. */
  readonly victim: "next" | "previous" | "chosen";
  /** Whether the card leaves the game first. If that empties the pile, nobody is attacked. Default `false`. */
  readonly leaves: boolean;
  /** The ranks with which the victim may answer, which passes the attack on. Default none. */
  readonly answers: readonly Rank[];
  /** Whether an answer sends the attack back to the attacker. Default `false`. */
  readonly returns: boolean;
};

/** The status while an attack waits for its victim to answer it or to take the pile. */
export type AttackStatus = { readonly kind: "attack"; readonly victim: number };

/** The attack that is waiting, if there is one. It is just the victim's seat, unless the attack may be returned. */
type Pending = number | { readonly victim: number; readonly attacker: number } | null;

function victimIn(pending: Pending): number | null {
  return typeof pending === "number" ? pending : (pending?.victim ?? null);
}

/** The seat that an answer sends the attack back to, if it does and that seat is still in. */
function attackerIn(pending: Pending, state: PalaceState | PalaceView): number | undefined {
  return isRecord(pending) && seatsInGame(state, state.out).includes(pending.attacker)
    ? pending.attacker
    : undefined;
}

function attacks(played: Rank | undefined, pending: Pending, { rank, answers }: AttackSettings): boolean {
  return pending === null ? played === rank : answers.includes(played!);
}

function usualVictim(
  move: PalaceMove,
  { victim }: AttackSettings,
  actions: Actions<Palace, Pending>,
): number {
  const next = actions.seatAfter(move.player);
  if (move.type !== "play" || victim === "next") return next;
  return victim === "previous" ? actions.seatBefore(move.player) : Number(move.choice ?? next);
}

function choosingHooks(settings: AttackSettings): HooksOf<Palace, Pending> {
  return {
    choices(view, move, pending) {
      if (move.type !== "play" || !attacks(rankPlayed(move), pending, settings)) return [];
      if (attackerIn(pending, view) !== undefined) return [];
      const leaving = settings.leaves ? cardsOfLastRank(move.cards).length : 0;
      return view.pile.length + move.cards.length > leaving ? otherSeats(view) : [];
    },
    // The best victim is whoever is closest to going out.
    rateChoice: (view, move) => -cardCount(chosenPlayer(view, move)),
  };
}

function answeringHooks({ answers }: AttackSettings): HooksOf<Palace, Pending> {
  return {
    fits: ({ cards }, usual, pending) => (pending === null ? usual : answers.includes(lastRank(cards)!)),
    takesOver: (_view, _move, pending) => pending !== null,
    allow(_view, move, pending) {
      if (pending === null || move.type !== "play") return true;
      const isAnswer =
        move.player === victimIn(pending) && move.cards.every((card) => answers.includes(rankOf(card)));
      return isAnswer || "Its victim must answer it or take the pile";
    },
    explain: (_view, _move, pending) => (pending === null ? undefined : "attacked"),
    mayPickUp: (_view, usual, pending) => usual || pending !== null,
    onResign: (_state, seat, pending) => (seat === victimIn(pending) ? null : pending),
    status: ({ ending }, pending): AttackStatus[] =>
      pending === null || ending !== null ? [] : [{ kind: "attack", victim: victimIn(pending)! }],
  };
}

function textFor({ rank, victim, leaves, answers, returns }: AttackSettings): VariantText {
  const who = {
    next: "the next player",
    previous: "the player before you",
    chosen: "a player of your choice",
  }[victim];
  const anAnswer = listed(answers.map(aRank), "or");
  const unless =
    answers.length > 0
      ? `, unless they ${returns ? "send the attack back" : "pass the attack on"} with ${anAnswer}`
      : "";
  return {
    rule: `${startWith(rank)} ${leaves ? "leaves the game and " : ""}makes ${who} take the pile${unless}.`,
    question: "Who is attacked?",
    choice: seatLabel,
    event({ detail }, { name, whom }) {
      const { player, victim } = detail as { player: number; victim: number };
      return `${name(player)} attacked ${whom(victim)}`;
    },
    status: ({ entry }, { name }) =>
      `${name((entry as AttackStatus).victim)} must answer the attack with ${anAnswer}, or pick up the pile`,
    explanation: `You are under attack: answer with ${anAnswer}, or pick up the pile`,
  };
}

/** A card makes another player take the pile. */
export const attack: Shipped<Palace, AttackSettings, Pending> = {
  label: "Attack card",
  description: "A card makes another player take the pile.",
  group: "special",
  ownsRank: true,
  settings: {
    rank: /* @__PURE__ */ rankSetting("X", "The rank that attacks."),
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
    leaves: /* @__PURE__ */ flagSetting(
      false,
      "Leaves the game",
      "The attacking card leaves the game, and does not stay on the pile.",
    ),
    answers: /* @__PURE__ */ ranksSetting(
      [],
      "Answers",
      "Ranks that the victim may play to pass the attack on.",
    ),
    returns: {
      type: "boolean",
      default: false,
      added: true,
      applies: ({ answers }) => answers.length > 0,
      words: { label: "Answers go back", description: "An answer sends the attack back to the attacker." },
    },
  },
  create(settings) {
    const { rank, victim, leaves, answers, returns } = settings;
    return {
      text: textFor(settings),
      suits: specialRank(rank).suits,
      replaces: () => effectNames(rank),
      data: () => null,
      isData: (data, { players }) =>
        data === null ||
        (returns
          ? isRecord(data) && isIndex(data.victim, players) && isIndex(data.attacker, players)
          : isIndex(data, players)),
      hasEffect: (card, pending) => attacks(rankOf(card), pending, settings),
      afterMove(state, move, actions) {
        const { played, data: pending } = actions;
        if (pending !== null) actions.setData(null);
        if (!attacks(lastRank(played), pending, settings)) {
          // Another variant may have let a flipped card fit, but only an answer escapes the attack.
          if (pending !== null) actions.pickUp(victimIn(pending)!);
          return;
        }
        if (leaves) actions.discard(cardsOfLastRank(played));
        actions.dropEffects();
        if (state.pile.length === 0) return;
        const seat = attackerIn(pending, state) ?? usualVictim(move, settings, actions);
        actions.emit({ player: move.player, victim: seat });
        if (answers.length > 0) actions.setData(returns ? { victim: seat, attacker: move.player } : seat);
        else actions.pickUp(seat);
        actions.setTurn(answers.length > 0 ? seat : actions.seatAfter(seat));
      },
      ...(victim === "chosen" && choosingHooks(settings)),
      ...(answers.length > 0 && answeringHooks(settings)),
    };
  },
};
