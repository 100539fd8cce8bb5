// A report names the true cause, where another would be easy to infer.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { command, folderWith, needing } from "./command.js";

async function reportOn(name, code) {
  return (await command(["check", name], { cwd: folderWith({ [name]: code }) })).stdout;
}

test("C++ that lacks a return is told so", needing("cpp"), async () => {
  const code = `class Solution { public:
    string stoneGameIII(vector<int>& stones) {
      for (int stone : stones) if (stone) return stone > 0 ? "Alice" : "Bob";
    }
  };`;
  assert.match(await reportOn("a.cpp", code), /\[0\].*without returning a value \(line 2\)/s);
});

test(
  "code that may be right in Python 2 is told that it ran as Python 3",
  needing("py"),
  async () => {
    const code = (half) => `class Solution(object):
    def stoneGameIX(self, stones):
        return len(stones) ${half} 2 > 0`;
    assert.match(await reportOn("a.py", code("/")), /If this is Python 2/);
    assert.doesNotMatch(await reportOn("a.py", code("//")), /Python 2/);
  },
);

test("a long row is shown with its end, which may be all that decides it", async () => {
  const code = `const right = require(${JSON.stringify(resolve("dist/cjs/index.js"))}).stoneGameIII;
    const stoneGameIII = (stones) => right(stones.slice(0, 120));`;
  assert.match(await reportOn("a.js", code), /121 stones +\[0, [0, ]+…, 0, -?1\]/);
});
