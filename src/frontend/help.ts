// Help text is found by a game's id, so that a bundle which shows no help carries none.
import type { GameId } from "../core/api/types";
import type { Sentence } from "../core/text/format";
import type { OptionForm, OptionWords } from "../core/validation/options";
import {
  OPTION_FORMS as KINGS_CORNER_FORMS,
  PRESET_TEXT as KINGS_CORNER_PRESETS,
} from "../kings-corner/option-text";
import { sentencesFor as kingsCornerSentences } from "../kings-corner/rule-text";
import { OPTION_FORMS as PALACE_FORMS, PRESET_TEXT as PALACE_PRESETS } from "../palace/option-text";
import { sentencesFor as palaceSentences } from "../palace/rule-text";

interface Help {
  readonly forms: Readonly<Record<string, OptionForm<never>>>;
  readonly presets: Readonly<Record<string, OptionWords>>;
  readonly sentencesFor: (rules: never, replaced: readonly string[]) => Sentence[];
}

/** The English of each game's settings and help. */
export const HELP: Readonly<Record<string, Help>> = {
  palace: { forms: PALACE_FORMS, presets: PALACE_PRESETS, sentencesFor: palaceSentences },
  "kings-corner": {
    forms: KINGS_CORNER_FORMS,
    presets: KINGS_CORNER_PRESETS,
    sentencesFor: kingsCornerSentences,
  },
} satisfies Record<GameId, Help>;
