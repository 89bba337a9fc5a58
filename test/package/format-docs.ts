// `npm run format:docs`: formats the code blocks of the pages that are named, or of all pages.
import { readFileSync, writeFileSync } from "node:fs";
import { blocksIn, PAGES, withFormatted } from "./code-blocks";

const named = process.argv.slice(2);
const blocks = withFormatted((named.length > 0 ? named : PAGES).flatMap((page) => blocksIn(page)));

// From last to first, so that a change does not move the blocks that are still to be written.
for (const { page, name, code, formatted, margin, range } of blocks.toReversed()) {
  if (formatted === code) continue;
  const text = readFileSync(page, "utf8");
  const body = formatted.replace(/.*\n/g, (line) => `${(margin + line).trimEnd()}\n`);
  writeFileSync(page, text.slice(0, range[0]) + body + text.slice(range[1]));
  console.log(`Formatted ${name}`);
}
