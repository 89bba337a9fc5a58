import { checkThat } from "../../core/validation/arguments";
import type { PalaceRules } from "../../palace/options";
import { binomial } from "./actions";
import { ACTION_COUNT, ARRANGE, MOST_SLOTS } from "./numbers";

/** Throws `invalid-options` unless an environment has an action number for every move under these rules. */
export function checkPalaceRules({ jumpIn, tableSize, handSize, setup }: PalaceRules): void {
  checkThat(
    !jumpIn,
    "An environment has no moves out of turn, so rules.jumpIn must be false: use simulate",
    "rules.jumpIn",
  );
  checkThat(
    tableSize <= MOST_SLOTS,
    `An environment has actions for ${MOST_SLOTS} face-down cards, so rules.tableSize must be at most ${MOST_SLOTS}: use simulate`,
    "rules.tableSize",
  );
  const [needed, available] = [binomial(handSize + tableSize, tableSize), ACTION_COUNT - ARRANGE];
  checkThat(
    setup === "none" || needed <= available,
    `An environment has actions for ${available} arrangements, but this rules.handSize and tableSize allow ${needed}: lower one, or use simulate`,
    "rules.handSize",
  );
}
