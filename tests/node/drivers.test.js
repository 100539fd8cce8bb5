// Runs the drivers that docs/checking.md prints, on the solutions in tests/solutions/.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { testCases } from "../../dist/node.js";
import { onPath } from "../../scripts/shell.js";
import * as iii from "../solutions/iii.js";
import * as ix from "../solutions/ix.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const manual = read("../../docs/checking.md");

const LANGUAGES = [
  { fence: "python", ending: "py", program: "python3" },
  { fence: "cpp", ending: "cpp", program: "g++" },
];

/** How to spoil a solution's source, and a solution in JavaScript with the same mistake. */
const MISTAKES = {
  III: { edit: [/FLOOR = [^;\n]+/, "FLOOR = -10000"], twin: iii.leadTable({ floor: -10_000 }) },
  IX: { edit: ["GAP = 2", "GAP = 3"], twin: ix.wrong["a difference of 3 is not enough"] },
};

for (const { fence, ending, program } of LANGUAGES) {
  const driver = new RegExp(`\`\`\`${fence}\n([^\`]+)`).exec(manual)[1];
  const command = new RegExp(`\`(${program.replaceAll("+", "\\+")} [^\`]+)\``).exec(manual)[1];
  const source = read(`../solutions/solution.${ending}`);
  // CI never skips: there a missing program fails the command.
  const skip = !onPath(program) && !process.env.CI && `NOT RUN: ${program} was not found`;

  for (const [game, { edit, twin }] of Object.entries(MISTAKES)) {
    test(`${game}: the ${fence} driver tells a right solution from a wrong one`, { skip }, (t) => {
      const cases = testCases(game);
      const cwd = mkdtempSync(join(tmpdir(), "stone-games-driver-"));
      t.after(() => rmSync(cwd, { recursive: true }));
      const write = (name, text) => writeFileSync(join(cwd, name), text);
      write("cases.txt", cases.map(({ stones }) => `${JSON.stringify(stones)}\n`).join(""));
      write(`driver.${ending}`, driver.replace("stoneGameIII", `stoneGame${game}`));

      const answersOf = (solution) => {
        write(`solution.${ending}`, solution);
        // Python would take a file of the same size and second for the one that it has compiled.
        const env = { ...process.env, PYTHONDONTWRITEBYTECODE: "1" };
        execFileSync("sh", ["-c", command], { cwd, env });
        return readFileSync(join(cwd, "answers.txt"), "utf8").toLowerCase();
      };
      const linesOf = (answer) => cases.map((entry) => `${answer(entry)}\n`.toLowerCase()).join("");
      const right = linesOf(({ expected }) => expected);
      const wrong = linesOf(({ stones }) => twin(stones));
      assert.notEqual(wrong, right);
      assert.equal(answersOf(source), right);
      assert.equal(answersOf(source.replace(...edit)), wrong);
    });
  }
}
