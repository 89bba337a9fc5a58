// 2.0.0 tells of the same games in some new words. These functions put them back into those that earlier releases
// used, so that everything else can be compared with what those releases recorded.

/** The variants that had no log line before 2.0.0. */
const SILENT =
  `chooseNext drawAttack drawUntilPlay equalSkips faceUpStarts layDrawnCard previousLeads reverseOnce
  transparentRepeats`.split(/\s+/);

/** Some states, views, events or scores, as a release before 2.0.0 wrote them. */
export function asReleased(value) {
  if (Array.isArray(value))
    return value.filter((part) => !(part?.type === "variant" && SILENT.includes(part.name))).map(asReleased);
  if (typeof value !== "object" || value === null) return value;
  const copy = Object.fromEntries(Object.entries(value).map(([key, part]) => [key, asReleased(part)]));
  if (copy.type === "resigned") Object.assign(copy, { type: "wentOut", resigned: true });
  if (copy.ending === "resigned") copy.ending = "out";
  if ("winners" in copy) delete copy.resigned;
  return copy;
}

/** A new deal as 1.2.0 would have stored it, with the data that the variants had before they were corrected. */
export function asDealtBy120(game, state) {
  const { swapHands, partnerships, ...variantData } = state.variantData;
  if (variantData.declaredWild) variantData.declaredWild = [];
  if (variantData.chips) variantData.chips = { paid: variantData.chips.paid, moved: false };
  return game.parseState({ ...state, variantData });
}
