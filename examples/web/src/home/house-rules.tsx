import {
  checkRules,
  describeOptions,
  gameById,
  mergeRules,
  type OptionDescription as Option,
} from "cardshed";
import { checkSetup } from "cardshed/table";
import { describeVariants, type VariantDescription } from "cardshed/variants";
import type { ReactNode } from "react";
import { type Change, type Draft, setupOf } from "../../shared/draft";
import { OptionField, Tick } from "./option-field";

interface Props {
  readonly draft: Draft;
  /** The name of an option that has a field elsewhere. */
  readonly without: string;
  readonly onChange: (change: Change) => void;
}

/** The options under a draft's rules. While those have a fault, what was entered lies over the defaults. */
export function optionsOf(draft: Draft): readonly Option[] {
  const setup = setupOf(draft);
  const { rules } = setup;
  const check = checkSetup(setup);
  const game = check.ok ? check.game : gameById(draft.game);
  if (checkRules(game, { rules }).ok) return describeOptions(game, { rules });
  const usual = describeOptions(game, {});
  const defaults = Object.fromEntries(usual.map(({ name, value }) => [name, value]));
  const values = mergeRules<Record<string, unknown>>(defaults, { ...rules });
  return usual.map((option) => ({ ...option, applies: true, value: values[option.name] as Option["value"] }));
}

/** Every option and variant that the library has, folded by group. It names none of them. */
export function HouseRules({ draft, without, onChange }: Props): ReactNode {
  const options = optionsOf(draft).filter(({ name }) => name !== without);
  const check = checkSetup(setupOf(draft));
  const variants = describeVariants(check.ok ? check.game : gameById(draft.game));
  const groups = new Map([...variants, ...options].map(({ group, groupLabel }) => [group, groupLabel]));

  const variantField = ({ name, label, description, settings }: VariantDescription): ReactNode => {
    const chosen = draft.variants?.[name];
    return (
      <fieldset
        key={name}
        aria-label={label}
        className={chosen && settings.length > 0 ? "fields settings" : "field"}
      >
        <Tick
          {...{ label, description }}
          checked={Boolean(chosen)}
          onChange={(on) => onChange({ variants: { [name]: on } })}
        />
        {Boolean(chosen) &&
          settings.map((setting) => (
            <OptionField
              key={setting.name}
              option={{ ...setting, applies: setting.applies || !check.ok }}
              value={Object(chosen)[setting.name] ?? setting.value}
              onChange={(value, ticked) =>
                onChange({ variants: { [name]: { [setting.name]: value } }, ticked })
              }
            />
          ))}
      </fieldset>
    );
  };
  return (
    <details>
      <summary>House rules</summary>
      {[...groups].map(([group, label]) => (
        <details key={group} className="group">
          <summary>{label}</summary>
          <div className="fields">
            {options
              .filter((option) => option.group === group)
              // Fields of one type have one shape, so they sit well together.
              .toSorted((a, b) => a.type.localeCompare(b.type))
              .map((option) => (
                <OptionField
                  key={option.name}
                  option={option}
                  value={option.value}
                  onChange={(value, ticked) => onChange({ house: { [option.name]: value }, ticked })}
                />
              ))}
            {variants.filter((variant) => variant.group === group).map(variantField)}
          </div>
        </details>
      ))}
    </details>
  );
}
