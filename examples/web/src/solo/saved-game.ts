import { recall, remember } from "../storage";
import { type Opened, readSave, type Solo, writeSave } from "./save-format";

const KEY = "save";

/** The game that this browser holds, or `null` if it holds none. */
export function loadGame(): Opened | null {
  const text = recall(KEY);
  return text === null ? null : readSave(text);
}

/** Replaces the saved game, and says whether the browser kept it. */
export function saveGame(solo: Solo): boolean {
  return remember(KEY, writeSave(solo));
}
