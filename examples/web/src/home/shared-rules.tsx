import { checkSetup } from "cardshed/table";
import type { ReactNode } from "react";
import { draftOf } from "../../shared/draft";
import { TITLES } from "../../shared/games";
import { Rules } from "../table/guide";
import { updateChoices } from "./choices";

/** The setup in a link. It replaces the visitor's own rules only if they ask for that. */
export function SharedRules({ text }: { readonly text: string }): ReactNode {
  const check = checkSetup(text);
  if (!check.ok) {
    return (
      <main className="page">
        <p role="alert">This link cannot be used. {check.issues.map(({ message }) => message).join(". ")}</p>
        <a href="/#">Menu</a>
      </main>
    );
  }
  const { setup } = check;
  const keep = (): void => {
    updateChoices(setup.game, ({ bots, pace }) => ({ ...draftOf(setup), bots, pace }));
    location.replace("#");
  };
  return (
    <main className="page">
      <h1>{TITLES[setup.game]}</h1>
      <section className="panel">
        <p>This link has rules for {setup.players} players. They would replace the ones in your menu.</p>
        <button type="button" className="button primary" onClick={keep}>
          Keep these rules
        </button>
        <Rules setup={setup} />
      </section>
      <a href="/#">Menu</a>
    </main>
  );
}
