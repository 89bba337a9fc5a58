import type { GameId, GameTypes } from "../core/api/types";
import type { Settings } from "../core/api/variant-text";
import type { VariantTranslation } from "../frontend/catalogue";
import type { Shipped } from "./define";
import { KINGS_CORNER_VARIANTS, type KingsCornerStatus, type KingsCornerVariants } from "./kings-corner";
import { PALACE_VARIANTS, type PalaceStatus, type PalaceVariants } from "./palace";

/** A game's variants by name, with the settings of each. */
export type VariantsOf<G extends GameTypes> = {
  readonly [game: string]: object;
  readonly palace: PalaceVariants;
  readonly "kings-corner": KingsCornerVariants;
}[G["state"]["game"]];

/** The variants to switch on: `true` for the default settings, or the settings that differ. */
export type ChosenVariants<G extends GameTypes> = G extends GameTypes
  ? { readonly [Name in keyof VariantsOf<G>]?: boolean | Partial<VariantsOf<G>[Name]> | undefined }
  : never;

/** A catalogue's `variants` for all that ship with a game, each with the type of its settings. */
export type VariantTranslations<G extends GameTypes> = {
  readonly [Name in keyof VariantsOf<G>]?: VariantTranslation<VariantsOf<G>[Name], G["rules"]>;
};

/** The entries that the shipped variants add to `describeStatus`, without their `text`. */
export type ShippedStatus = PalaceStatus | KingsCornerStatus;

const SHIPPED = { palace: PALACE_VARIANTS, "kings-corner": KINGS_CORNER_VARIANTS } satisfies Record<
  GameId,
  object
>;

/** The variants that ship with a game, in the order that their hooks run. */
export function shippedWith<G extends GameTypes>(
  id: G["state"]["game"],
): Readonly<Record<string, Shipped<G, Settings>>> {
  return SHIPPED[id as GameId] as never;
}
