import type { Game } from "../../core/api/game";
import type { GameTypes } from "../../core/api/types";
import type { Variant } from "../../core/api/variant";
import { partsOf } from "../../core/parts";
import { labelOf } from "../../core/text/variant-text";
import { isRecord, pathOf } from "../../core/validation/json";
import { shorten } from "../../errors";
import type { Catalogue } from "../../frontend/catalogue";
import { checkFields, fieldsOf, type Problem } from "../../frontend/issues";
import { availableFor, isShipped, makeVariant, type OwnVariants, switchesOn } from "../../variants/choose";
import { conflictsIn } from "../../variants/conflicts";

/** The problems with the variants of a setup, and the game with those variants that are valid. */
export function problemsInVariants<G extends GameTypes>(
  plain: Game<G>,
  chosen: unknown,
  options: OwnVariants,
  catalogue: Catalogue<G>,
): { readonly game: Game<G>; readonly problems: Problem[] } {
  const { engine, withOnly } = partsOf(plain);
  const available = availableFor<G>(engine.id, options);
  const { names, problems } = fieldsOf(chosen, "variants", "The variants");
  const givenFor = (name: string): unknown =>
    names.includes(name) ? Reflect.get(chosen as object, name) : undefined;
  const isOn = (name: string): boolean => givenFor(name) !== undefined && givenFor(name) !== false;

  for (const unknown of names.filter((name) => !available.has(name) && isOn(name))) {
    const details = { name: shorten(unknown) };
    const message = `There is no house rule "${details.name}"`;
    problems.push({ path: pathOf("variants", [unknown]), key: "unknown-variant", details, message });
  }

  const variants: Variant<G>[] = [];
  for (const [name, variant] of [...available].filter(([known]) => isOn(known))) {
    const [given, path, translated] = [
      givenFor(name),
      pathOf("variants", [name]),
      catalogue.variants?.[name],
    ];
    const label = isShipped(variant)
      ? (translated?.label ?? variant.label)
      : labelOf(variant, catalogue.variants);
    const specs = (isShipped(variant) && variant.settings) || {};
    const settingLabel = (key: string): string =>
      `${label}: ${translated?.settings?.[key]?.label ?? specs[key]!.words.label}`;
    if (isShipped(variant) ? given !== true && !isRecord(given) : !switchesOn(variant, given)) {
      problems.push({
        path,
        key: "bad-value",
        details: { label, type: "boolean" },
        message: `${label} must be on or off`,
      });
      continue;
    }
    const checked = checkFields(
      isShipped(variant) && given !== true ? given : {},
      path,
      label,
      specs,
      settingLabel,
    );
    problems.push(...checked.problems);
    if (checked.problems.length === 0)
      variants.push(makeVariant(engine, name, variant, checked.valid, "invalid-options", path));
  }
  problems.push(...conflictsIn(engine.id, variants, "variants", catalogue.variants));
  return { game: variants.length > 0 ? withOnly(variants) : plain, problems };
}
