// How long `stone-games check` takes from start to end, compiling and shrinking included.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setUpCompilers } from "../scripts/setup/compilers.js";
import { setUpRust } from "../scripts/setup/rust.js";
import { fail } from "../scripts/shell.js";
import { median } from "./race.js";
import { figure, printTable } from "./table.js";

const FOLDER = "tests/solutions/submitted";
const RUNS = 3;

export function measureCommand() {
  setUpRust();
  setUpCompilers();
  /** @type {Record<string, { reason: string }>} */
  const plain = JSON.parse(readFileSync(`${FOLDER}/plain/expected.json`, "utf8"));
  const files = [
    ...Object.entries(plain).map(([name, { reason }]) => [`plain/${name}`, reason]),
    ["styles/approaches.cpp", "passed"],
    ["styles/own_imports_test.go", "passed"],
    ["styles/memo.rs", "passed"],
    ["styles/module.ts", "passed"],
    ["faults/no-tie.rs", "wrong-answer"],
  ];
  const rows = files.map(([file, reason]) => {
    const seconds = median(Array.from({ length: RUNS }, () => secondsFor(file, reason)));
    return [file, reason, figure(seconds), reason === "passed" ? 10 : 20];
  });
  printTable("The command", ["File", "Result", "Seconds", "Target"], rows);
}

/**
 * @param {string} file
 * @param {string} expected
 */
function secondsFor(file, expected) {
  const start = performance.now();
  const args = ["dist/cli/main.js", "check", "--json", `${FOLDER}/${file}`];
  const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  const { reason = "passed", error = "" } = JSON.parse(stdout);
  if (reason !== expected) fail(`${file} gave ${reason}, not ${expected}. ${error}`);
  return (performance.now() - start) / 1000;
}
