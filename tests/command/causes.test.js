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

test(
  "what C++ reads past a vector is not taken for a table that it keeps",
  needing("cpp"),
  async () => {
    const code = `string stoneGameIII(vector<int>& stones) {
    int n = stones.size();
    vector<int> lead(max(n, 4));
    for (int i = n - 1; i >= 0; i--) {
      lead[i] = -1e9;
      for (int j = i, taken = 0; j < min(i + 3, n); j++) lead[i] = max(lead[i], (taken += stones[j]) - lead[j + 1]);
    }
    return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
  }`;
    const report = await reportOn("a.cpp", code);
    assert.match(report, /an index is outside its array \(line 6\)/);
    assert.doesNotMatch(report, /kept between calls/);
  },
);
