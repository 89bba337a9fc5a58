import type { AnyView, PalaceEffect, PalaceRules } from "cardshed";
import type { ReactNode } from "react";
import type { GameId } from "../../shared/games";
import { ACES_HIGH } from "../cards/held";
import { rankLabel } from "../cards/labels";

/** Each game in two sentences. */
export const BLURBS: Readonly<Record<GameId, string>> = {
  palace:
    "Match or beat the pile, or pick it up. Shed your hand, then your face-up cards, then the blind ones.",
  "kings-corner":
    "Build down in alternating colours, and start the corners with kings. Empty your hand first.",
};

const EFFECTS: Readonly<Record<PalaceEffect, string>> = {
  wild: "goes on anything",
  reset: "resets the pile",
  burn: "burns the pile",
  lower: "forces the same or lower",
  transparent: "is see-through",
  skip: "skips a player",
  reverse: "reverses play",
  again: "goes again",
};

function Specials({ rules: { specials, jokers } }: { readonly rules: PalaceRules }): ReactNode {
  return ACES_HIGH.filter((rank) => specials[rank].length > 0 && (rank !== "X" || jokers > 0)).map((rank) => (
    <p key={rank}>
      <b>{rankLabel(rank)}</b> {specials[rank].map((effect) => EFFECTS[effect]).join(", ")}
    </p>
  ));
}

/** A reminder of the game and its keys, with this table's special cards. */
export function Guide({ view }: { readonly view: AnyView }): ReactNode {
  return (
    <details className="panel guide">
      <summary>How to play</summary>
      <p>{BLURBS[view.game]}</p>
      {view.game === "palace" && <Specials rules={view.rules} />}
      <p>Keys: the arrows go round what glows, Enter picks, Escape lets go.</p>
    </details>
  );
}
