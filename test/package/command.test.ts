import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { cardshed, expectStartersToPlay } from "./command";

const { plain } = inject("installed");

test.concurrent("the command plays a JavaScript and a Python bot, with nothing else installed", () =>
  expectStartersToPlay(plain));

test.concurrent("alone it prints its help, and where the manual lies", async () => {
  const help = await cardshed(plain);
  expect(help).toContain("npx cardshed arena [BOT...]");
  const [, manual] = /^The manual: (.*)$/m.exec(help);
  expect(manual).toBe(join(plain, "node_modules/cardshed/docs/arena.md"));
  expect(existsSync(manual)).toBe(true);
});

test.concurrent("it says in one line that a TypeScript bot needs tsx", async () => {
  await cardshed(plain, "new", "my-bot.ts");
  await expect(cardshed(plain, "arena", "my-bot.ts")).rejects.toThrow(
    /^.*\nmy-bot.ts needs tsx: run "npm install --save-dev tsx"\n$/,
  );
});
