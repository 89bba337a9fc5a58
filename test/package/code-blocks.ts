// Finds the code blocks of the README, the manual and the doc comments, and formats them.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Narrower than the source, so that a block fits a page without scrolling. */
const LINE_WIDTH = 90;

/** The file extension for each language whose blocks are compiled, run and formatted. */
const EXTENSIONS = { ts: "ts", typescript: "ts", tsx: "tsx" };

/** A fenced block. Its margin is the indentation of a list item, or the ` * ` of a doc comment. */
const FENCED = /^(?<margin>[ *]*)```(?<language>\w*).*\n(?<body>(?:.*\n)*?)\k<margin>```$/dgm;

const filesUnder = (root, extension) =>
  readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => join(root, name).replaceAll("\\", "/"));

/** Every file that holds documentation, except for the generated ones. */
export const PAGES = [
  "README.md",
  ...filesUnder("docs", ".md").filter((page) => !/^docs\/(api|site)\//.test(page)),
  ...filesUnder("src", ".ts"),
];

const withoutMargin = ({ margin, body }) => body.replace(/^.+/gm, (line) => line.slice(margin.length));

/** The TypeScript blocks of a page. A block has an `output` if a `text` block follows it directly. */
export function blocksIn(page, text = readFileSync(page, "utf8")) {
  const fenced = [...text.matchAll(FENCED)];
  const outputAfter = (block) => {
    const next = fenced[fenced.indexOf(block) + 1];
    if (next?.groups.language !== "text") return undefined;
    const between = text.slice(block.index + block[0].length, next.index);
    return /^[\s*]*$/.test(between) ? withoutMargin(next.groups) : undefined;
  };
  return fenced
    .filter(({ groups }) => groups.language in EXTENSIONS)
    .map((block, i) => ({
      page,
      name: `${page.replace(/\W/g, "-")}-${i + 1}`,
      extension: EXTENSIONS[block.groups.language],
      code: withoutMargin(block.groups),
      output: outputAfter(block),
      margin: block.groups.margin,
      range: block.indices.groups.body,
    }));
}

/** These blocks, each with its code as the project's formatter writes it in `formatted`. */
export function withFormatted(blocks) {
  const folder = mkdtempSync(join(tmpdir(), "cardshed-blocks-"));
  const fileOf = ({ name, extension }) => join(folder, `${name}.${extension}`);
  try {
    const { formatter, javascript } = JSON.parse(readFileSync("biome.json", "utf8"));
    const settings = { formatter: { ...formatter, lineWidth: LINE_WIDTH }, javascript };
    writeFileSync(join(folder, "biome.json"), JSON.stringify(settings));
    for (const block of blocks) writeFileSync(fileOf(block), block.code);
    const biome = resolve("node_modules/@biomejs/biome/bin/biome");
    execFileSync(process.execPath, [biome, "format", "--write"], { cwd: folder, stdio: "pipe" });
    return blocks.map((block) => ({ ...block, formatted: readFileSync(fileOf(block), "utf8") }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
