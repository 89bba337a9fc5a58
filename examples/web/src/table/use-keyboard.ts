import { type RefObject, useEffect, useRef } from "react";

const STEPS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const LEGAL = '[data-legal="true"]';

/**
 * Where the focus should start: the main button, else a card or pile that can move, else any legal choice.
 * A result or a question takes the focus itself, so that one Enter too many presses nothing.
 */
function firstChoice(table: HTMLElement): HTMLElement | undefined {
  const kinds = [".overlay", ...[".primary", ".hand .piece", ".piece", ""].map((kind) => kind + LEGAL)];
  return kinds.map((kind) => table.querySelector<HTMLElement>(kind)).find((choice) => choice !== null);
}

function onKey(table: HTMLElement, event: KeyboardEvent): void {
  const focused = document.activeElement as HTMLElement;
  const elsewhere = focused.closest("input, select, [popover], [role=log]");
  if (elsewhere || event.altKey) return;
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  const shortcut = command ? key === "z" && "u" : key;
  const tools = [...table.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")];
  if (!table.querySelector("dialog"))
    tools.find((tool) => tool.ariaKeyShortcuts?.toLowerCase() === shortcut)?.click();

  const step = STEPS[event.key];
  const overlay = table.querySelector(".overlay");
  const choices = [
    ...(overlay ?? table).querySelectorAll<HTMLElement>(
      `${LEGAL}, .actions > :is(a, :enabled):not([data-legal])`,
    ),
  ];
  if (!step || command || choices.length === 0) return;
  event.preventDefault();
  const at = choices.indexOf(focused);
  (at < 0
    ? ((overlay ? null : firstChoice(table)) ?? choices[0])
    : choices.at((at + step) % choices.length)
  )?.focus();
}

/** Lets the arrow keys go round the choices, presses the buttons that have a key, and hands the focus on. */
export function useKeyboard(table: RefObject<HTMLElement | null>, revision: number): void {
  const typing = useRef(false);
  const handled = useRef(revision);

  useEffect(() => {
    const listening = new AbortController();
    const listener = (event: Event): void => {
      typing.current = event instanceof KeyboardEvent;
      if (event instanceof KeyboardEvent && table.current) onKey(table.current, event);
    };
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, listener, { signal: listening.signal });
    return () => listening.abort();
  }, [table]);

  useEffect(() => {
    const focused = document.activeElement;
    const moved = handled.current !== revision && table.current?.contains(focused);
    const covered =
      table.current?.contains(focused) && table.current.querySelector(".overlay:not(:focus-within)");
    const spent =
      covered || (moved && !focused?.matches(`.piece${LEGAL}, [aria-keyshortcuts]:not([data-legal])`));
    handled.current = revision;
    if (typing.current && table.current && (spent || focused === document.body))
      firstChoice(table.current)?.focus();
  });
}
