import { byNumber, numbered } from "./layout";
import type { Terminal } from "./terminal";

interface Named {
  readonly name: string;
  /** Another word for it, such as K for a king. */
  readonly choice?: string;
}

function byName<T extends Named>(choices: readonly T[], answer: string): T | undefined {
  const is = (word?: string): boolean => word?.toLowerCase() === answer.toLowerCase();
  return choices.find(({ name, choice }) => is(name) || (is(choice) && !/^\d+$/.test(answer)));
}

/** The choice that an answer gives by its number or its name, if any. */
export function find<T extends Named>(choices: readonly T[], answer: string): T | undefined {
  return byNumber(choices, answer) ?? byName(choices, answer);
}

/** Lists some choices, and asks until the player gives one. */
export async function pick<T extends Named>(
  terminal: Terminal,
  what: string,
  choices: readonly T[],
): Promise<T> {
  const names = choices.map(({ name }) => name);
  // Beside names such as the rank 5, numbers would be read two ways.
  const { list, read, first, wanted } = names.some((name) => /^\d+$/.test(name))
    ? { list: `  ${names.join(" · ")}`, read: byName, first: names[0]!, wanted: "one of those" }
    : { list: numbered(names), read: find, first: "1", wanted: `a number from 1 to ${names.length}` };
  terminal.print(`\n${list}`);
  for (;;) {
    const choice = read(choices, (await terminal.ask(`${what} [${first}]>`)) || first);
    if (choice) return choice;
    terminal.print(`Pick ${wanted}, or type \`quit\``);
  }
}
