import { type RefObject, useEffect, useRef } from "react";

const STEPS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function legalIn(table: HTMLElement | null): HTMLElement[] {
  return [...(table?.querySelectorAll<HTMLElement>('[data-legal="true"]') ?? [])];
}

/** Lets the arrow keys go round the legal choices, and hands the focus on after a move. */
export function useKeyboard(table: RefObject<HTMLElement | null>, revision: number): void {
  const typing = useRef(false);
  const handled = useRef(revision);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      typing.current = true;
      const step = STEPS[event.key];
      const choices = legalIn(table.current);
      const focused = document.activeElement;
      const elsewhere = focused !== document.body && !table.current?.contains(focused);
      if (!step || elsewhere || event.altKey || event.metaKey || choices.length === 0) return;
      event.preventDefault();
      const at = choices.indexOf(focused as HTMLElement);
      choices.at(at < 0 ? Math.min(step, 0) : (at + step) % choices.length)?.focus();
    };
    const onPointer = (): void => {
      typing.current = false;
    };
    const listening = new AbortController();
    addEventListener("keydown", onKey, { signal: listening.signal });
    addEventListener("pointerdown", onPointer, { signal: listening.signal });
    return () => listening.abort();
  }, [table]);

  useEffect(() => {
    const focused = document.activeElement;
    const spent = handled.current !== revision && focused?.matches('.piece[data-legal="false"]');
    handled.current = revision;
    if (!typing.current || !(spent || focused === document.body)) return;
    const choices = legalIn(table.current);
    (choices.find((choice) => choice.matches(".primary, .piece")) ?? choices[0])?.focus();
  });
}
