import { useLayoutEffect, useRef } from "react";

/** A press that comes this soon after a chance has gone was meant for that chance. */
const REACTION_MS = 700;

/** Gives a function that says whether the viewer's chance to jump in has only just been lost to another's move. */
export function useMissedJump(mayJump: boolean, ownMove: boolean): () => boolean {
  const last = useRef({ mayJump, lostAt: -Infinity });
  useLayoutEffect(() => {
    if (last.current.mayJump === mayJump) return;
    last.current = { mayJump, lostAt: mayJump || ownMove ? -Infinity : performance.now() };
  }, [mayJump, ownMove]);
  return () => performance.now() - last.current.lostAt < REACTION_MS;
}
