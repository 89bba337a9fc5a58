import { type Frame, frames, type Transfer } from "cardshed";
import { useEffect, useState } from "react";
import type { Snapshot } from "../../shared/snapshot";

/** How long a card is in the air. */
export const FLIGHT_MS = 340;

/** Cards that fly together, and where all the cards lie once they have landed. */
export interface Stage {
  readonly id: string;
  readonly transfers: readonly Transfer[];
  readonly layout: Frame["layout"];
}

function stagesBetween(
  before: Snapshot,
  { view, events, eventsBefore, revision, moveCount }: Snapshot,
): Stage[] {
  const oneMove = revision === before.revision + 1 && moveCount === before.moveCount + 1;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!oneMove || still || view.viewer !== before.view.viewer) return [];
  const fresh = events.slice(before.eventsBefore + before.events.length - eventsBefore);
  const way = ({ from, to }: Transfer): string => `${from.zone} ${to.zone}`;
  const stages: Stage[] = [];
  for (const { transfer, layout } of frames(before.view, fresh)) {
    const last = stages.at(-1)?.transfers[0];
    const together = last && way(last) === way(transfer) ? stages.pop()!.transfers : [];
    stages.push({ id: `${revision} ${stages.length}`, transfers: [...together, transfer], layout });
  }
  return stages;
}

/** The stage of the latest move that is being shown, if any. Play never waits for it: the next move cuts it short. */
export function useStage(snapshot: Snapshot): Stage | undefined {
  const [{ shown, stages }, show] = useState({ shown: snapshot, stages: [] as Stage[] });
  const stale = snapshot.view !== shown.view;
  if (stale) show({ shown: snapshot, stages: stagesBetween(shown, snapshot) });
  useEffect(() => {
    if (stages.length === 0) return undefined;
    const timer = setTimeout(() => show({ shown, stages: stages.slice(1) }), FLIGHT_MS);
    return () => clearTimeout(timer);
  }, [shown, stages]);
  return stale ? undefined : stages[0];
}
