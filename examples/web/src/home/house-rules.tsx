import { checkRules, describeOptions, mergeRules, type OptionField as Option } from "cardshed";
import { describeVariants, type VariantDescription } from "cardshed/variants";
import type { ReactNode } from "react";
import { KITS } from "../../shared/games";
import type { Setup } from "../../shared/setup";
import { OptionField, Tick } from "./option-field";

interface Props {
  readonly setup: Setup;
  /** The name of an option that has a field elsewhere. */
  readonly without?: string;
  /** Why the setup cannot be dealt. */
  readonly problem: string | null;
  /** Hears of the option that was changed. */
  readonly onRules: (rules: Setup["rules"]) => void;
  readonly onVariants: (variants: Setup["variants"]) => void;
}

/** The options under a setup's rules. While those have a fault, what was entered lies over the defaults. */
export function optionsOf({ game: id, rules }: Setup): readonly Option[] {
  const { game } = KITS[id];
  if (checkRules(game, { rules }).ok) return describeOptions(game, { rules });
  const usual = describeOptions(game, {});
  const values = mergeRules<Setup["rules"]>(
    Object.fromEntries(usual.map(({ name, value }) => [name, value])),
    rules,
  );
  return usual.map((option) => ({ ...option, applies: true, value: values[option.name] as Option["value"] }));
}

/** Every option and variant that the library has, folded by group. It names none of them. */
export function HouseRules({ setup, without, problem, onRules, onVariants }: Props): ReactNode {
  const options = optionsOf(setup).filter(({ name }) => name !== without);
  const variants = describeVariants(KITS[setup.game].game);
  const groups = new Map([...variants, ...options].map(({ group, groupLabel }) => [group, groupLabel]));

  const variantField = ({ name, label, description, settings }: VariantDescription): ReactNode => {
    const { [name]: chosen, ...others } = setup.variants ?? {};
    const given: Setup["rules"] = { ...Object(chosen) };
    return (
      <fieldset
        key={name}
        aria-label={label}
        className={chosen && settings.length > 0 ? "fields settings" : "field"}
      >
        <Tick
          {...{ label, description }}
          checked={Boolean(chosen)}
          onChange={(on) => onVariants(on ? { ...others, [name]: true } : others)}
        />
        {Boolean(chosen) &&
          settings.map((setting) => (
            <OptionField
              key={setting.name}
              option={setting}
              value={given[setting.name] ?? setting.value}
              onChange={(value) => onVariants({ ...others, [name]: { ...given, [setting.name]: value } })}
            />
          ))}
      </fieldset>
    );
  };
  return (
    <>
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
                    onChange={(value) => onRules({ [option.name]: value })}
                  />
                ))}
              {variants.filter((variant) => variant.group === group).map(variantField)}
            </div>
          </details>
        ))}
      </details>
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
    </>
  );
}
