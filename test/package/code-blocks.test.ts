import { expect, test } from "vitest";
import { blocksIn, withFormatted } from "./code-blocks";

const fence = (language, body) => `\`\`\`${language}\n${body}\n\`\`\`\n`;
const [program, printed] = [fence("ts", "one();\n\ntwo();"), fence("text", "1\n  2")];
const page = `${program}\n${printed}`;

test.each([
  ["a page", page],
  ["a list item", page.replace(/^(?=.)/gm, "   ")],
  ["a doc comment", page.replace(/^.*/gm, (line) => ` * ${line}`.trimEnd())],
])("a block and its output are found in %s", (_, text) => {
  expect(blocksIn("page.md", text)).toMatchObject([{ code: "one();\n\ntwo();\n", output: "1\n  2\n" }]);
});

test.each([
  ["a sentence", "A file:\n"],
  ["another block", fence("sh", "ls")],
])("a text block after %s is not output", (_, between) => {
  expect(blocksIn("page.md", program + between + printed)).toMatchObject([{ output: undefined }]);
});

test("blocks are formatted like the source", () => {
  const [{ formatted }] = withFormatted(blocksIn("page.md", fence("ts", "if(a){b('c')}")));
  expect(formatted).toBe('if (a) {\n  b("c");\n}\n');
});
