import { type ReactNode, useSyncExternalStore } from "react";
import { Home } from "./home/home";
import { SharedRules } from "./home/shared-rules";
import { LiveRoom } from "./live/live-room";
import { ROOM, SOLO } from "./routes";
import { SoloGame } from "./solo/solo-game";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** Shows the screen that the address names. */
export function App(): ReactNode {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  if (hash === SOLO) return <SoloGame />;
  if (hash.startsWith(ROOM)) return <LiveRoom key={hash} id={hash.slice(ROOM.length)} />;
  return hash ? <SharedRules text={hash} /> : <Home />;
}
