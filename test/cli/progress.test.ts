import { expect, test } from "vitest";
import { progressBar } from "../../src/cli/arena/progress";

function drawn(isTTY: boolean) {
  const writes: string[] = [];
  [1, 3].forEach(progressBar({ isTTY, write: (text) => writes.push(text) }, 3));
  return writes;
}

test("the bar fills, and is cleared at the end", () => {
  expect(drawn(true)).toEqual([`\r\x1b[K${"█".repeat(10)}${"░".repeat(20)} 1/3 deals`, "\r\x1b[K"]);
});

test("the bar stays out of pipes", () => {
  expect(drawn(false)).toEqual([]);
});
