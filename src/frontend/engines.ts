// The top-level helpers take a game, and find what they need by its id, so that a game alone carries none of it.

import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { checkIsGame } from "../core/validation/arguments";
import type { Option } from "../core/validation/options";
import {
  OPTION_TEXT as KINGS_CORNER_LABELS,
  PRESET_TEXT as KINGS_CORNER_PRESETS,
  sentencesFor as kingsCornerSentences,
} from "../kings-corner/option-text";
import { OPTIONS as KINGS_CORNER_OPTIONS } from "../kings-corner/options";
import {
  OPTION_TEXT as PALACE_LABELS,
  PRESET_TEXT as PALACE_PRESETS,
  sentencesFor as palaceSentences,
} from "../palace/option-text";
import { OPTIONS as PALACE_OPTIONS, SEVEN_FORCES_LOWER } from "../palace/options";

/** All that is known of a game's options. */
interface GameOptions {
  readonly specs: Readonly<Record<string, Option>>;
  readonly labels: Readonly<Record<string, readonly [label: string, description: string]>>;
  readonly presets: Readonly<Record<string, string>>;
  readonly sentencesFor: (rules: never) => string[];
}

/** The options that a game's `deal` takes. */
export function optionsOf<G extends GameTypes>(game: Game<G>): GameOptions {
  checkIsGame(game);
  if (game.id !== "palace") {
    return {
      specs: KINGS_CORNER_OPTIONS,
      labels: KINGS_CORNER_LABELS,
      presets: KINGS_CORNER_PRESETS,
      sentencesFor: kingsCornerSentences,
    };
  }
  const specs = { ...PALACE_OPTIONS, sevenForcesLower: SEVEN_FORCES_LOWER };
  return { specs, labels: PALACE_LABELS, presets: PALACE_PRESETS, sentencesFor: palaceSentences };
}
