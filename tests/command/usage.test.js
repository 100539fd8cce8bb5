// The command's arguments, its output and its manners.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { command, folderWith, needing, results, SUBMITTED, start } from "./command.js";

const read = (path) => readFileSync(join(SUBMITTED, path), "utf8");
const RIGHT = read("plain/ix-lodash.js");
const GREEDY = read("plain/iii-greedy.ts");
const node = process.execPath;

test("--help gives the options, and says that there is no sandbox", async () => {
  const { stdout, code } = await command(["--help"]);
  assert.match(stdout, /--game.*--time-limit.*--seed.*--json.*own rights, with no sandbox/s);
  assert.equal(code, 0);
});

test("a wrong call exits with 2, and names the cause", async () => {
  const cwd = folderWith({ "a.js": RIGHT, "a.rb": "" });
  for (const [args, cause] of [
    ["a.js", /"a.js" is not a command/],
    ["check", /name a file/],
    ["check b.js", /no file "b.js"/],
    ["check a.rb", /another language/],
    ["check a.js --game X", /III or IX, not "X"/],
    ["check a.js --time-limit 0", /--time-limit/],
    ["check a.js --seed 1.5", /--seed/],
    ["check a.js --quick", /--quick/],
    ["check -- ruby a.rb", /needs --game/],
  ]) {
    const { stdout, stderr, code } = await command(args.split(" "), { cwd });
    assert.deepEqual({ stdout, code }, { stdout: "", code: 2 }, args);
    assert.match(stderr, cause);
  }
});

test("a report has the row, both answers, the hint and the prints, with no control codes", async () => {
  const cwd = folderWith({ "a.ts": GREEDY.replace("{", '{ console.log("\\x1b[2Jrow", row);') });
  const { stdout, stderr, code } = await command(["check", "a.ts"], { cwd });
  const [{ stones, actual, expected, hint }] = await results(["a.ts"], { cwd });
  const row = `[${stones.join(", ")}]`;
  const answers = [`Your answer   "${actual}"`, `Right answer  "${expected}"`];
  for (const part of ["Wrong answer", row, ...answers, hint.message, `row ${row}`])
    assert.ok(stdout.includes(part), `${part} in ${stdout}`);
  assert.deepEqual([stderr, code, stdout.includes("\x1b")], ["", 1, false]);
});

test("several files give a table, whatever their names, and one that cannot be run stops nothing", async () => {
  const odd = "-é $(touch x) 'a;b&.js";
  const cwd = folderWith({ [odd]: RIGHT, "notes.txt": "", "empty.py": "", "b.ts": GREEDY });
  const { stdout, code } = await command(["check", "notes.txt", "empty.py", `./${odd}`, "b.ts"], {
    cwd,
  });
  assert.deepEqual(
    stdout.split("\n", 5).map((line) =>
      line
        .split(/ {2,}/)
        .join("|")
        .replace(/[\d,]+ cases/, "…"),
    ),
    [
      "File|Game|Result",
      "notes.txt|Unknown language",
      "empty.py|No function stoneGameIII or stoneGameIX was found",
      `./${odd}|IX|Passed all …`,
      "b.ts|III|Wrong answer (greedy)",
    ],
  );
  assert.match(stdout, /\n1 of 4 solutions passed\.\n$/);
  assert.deepEqual([code, readdirSync(cwd).length], [1, 4]);
});

test("a file with both games gets a result for each, unless --game chooses", async () => {
  const cwd = folderWith({ "a.ts": GREEDY + RIGHT, "b.js": RIGHT.replace("stoneGameIX", "solve") });
  const summary = async (...args) =>
    (await results(args, { cwd })).map(
      ({ game, language, passed }) => `${game} ${language} ${passed}`,
    );
  assert.deepEqual(await summary("a.ts"), ["III typescript false", "IX typescript true"]);
  assert.deepEqual(await summary("--game=IX", "a.ts", "b.js"), [
    "IX typescript true",
    "IX javascript true",
  ]);
});

test("start-up does not count against the limit, even after a crash", async () => {
  const slowStart = "for (const end = Date.now() + 1200; Date.now() < end; );";
  const crash = 'function stoneGameIII() { process.kill(process.pid, "SIGKILL"); }';
  const cwd = folderWith({ "a.js": slowStart + RIGHT, "b.js": slowStart + crash });
  const [right, crashed] = await results(["--time-limit=1", "a.js", "b.js"], { cwd });
  assert.deepEqual([right.passed, crashed.reason], [true, "threw"]);
});

test("a missing compiler gets a message that says what to install", async () => {
  const files = ["py", "cpp", "java", "go", "rs"].map((ending) => `throws.${ending}`);
  const all = await results(files, { cwd: join(SUBMITTED, "faults"), env: { PATH: folderWith() } });
  assert.deepEqual(
    all.map(({ reason, error }) => `${reason} ${/Install (?:a )?(\S+)/.exec(error)?.[1]}`),
    ["Python", "g++", "JDK,", "Go", "Rust"].map((name) => `not-run ${name}`),
  );
});

test(
  "a wrong answer that comes of reading outside an array names the line",
  needing("cpp"),
  async () => {
    const { stdout } = await command(["check", join(SUBMITTED, "past-the-end.cpp")]);
    assert.match(stdout, /an index is outside its array \(line 6\).*6 \| count\[abs/s);
  },
);

test("Ctrl+C leaves no child and no temporary file", async () => {
  const [cwd, temporary] = [folderWith(), folderWith()];
  const pids = join(cwd, "pids");
  const source = `function stoneGameIX() {
    const { pid } = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"]);
    require("fs").writeFileSync(${JSON.stringify(pids)}, [pid, process.pid].join());
    for (;;);
  }`;
  const file = join(folderWith({ "a.js": source }), "a.js");
  const { child, ended } = start(["check", "--time-limit=60", file], {
    env: { TMPDIR: temporary },
  });
  while (child.exitCode === null && !(existsSync(pids) && readFileSync(pids).length))
    await sleep(20);
  assert.equal(readdirSync(temporary).length, 1);
  child.kill("SIGINT");
  assert.equal((await ended).code, 130);
  assert.deepEqual(readdirSync(temporary), []);
  // The system may take a moment to clear away a killed process.
  for (const pid of readFileSync(pids, "utf8").split(",")) {
    await assert.rejects(async () => {
      for (let tries = 0; tries < 500; tries++) await sleep(20, process.kill(Number(pid), 0));
    }, /ESRCH/);
  }
});

test("any other language is checked through a command", async () => {
  const rule = (gap) => `(line) => {
    const c = [0, 0, 0];
    for (const stone of JSON.parse(line)) c[stone % 3]++;
    console.error("counts", c.join());
    return +(c[0] % 2 ? Math.abs(c[1] - c[2]) > ${gap} : c[1] > 0 && c[2] > 0);
  }`;
  const lineByLine = (gap) =>
    `require("readline").createInterface(process.stdin).on("line", (line) => console.log((${rule(gap)})(line)))`;
  const check = async (...program) => (await results(["--game", "IX", "--", ...program]))[0];
  assert.equal((await check(node, "-e", lineByLine(2))).passed, true);
  const wrong = await check(node, "-e", lineByLine(3));
  assert.deepEqual([wrong.reason, wrong.hint.code], ["wrong-answer", "threshold"]);
  assert.match(wrong.printed, /^counts \d,\d,\d\n$/);
  const atTheEnd = await check(node, "-e", `console.log((${rule(2)})(fs.readFileSync(0, "utf8")))`);
  assert.match(atTheEnd.error, /flush its output/);
  assert.match((await check("no-such-program")).error, /no-such-program.*PATH/);
});

test(
  "the released drivers, which print one bare answer a line, still work",
  needing("py"),
  async () => {
    const driver = `import json, sys
from solution import Solution

for line in sys.stdin:
    print(Solution().stoneGameIX(json.loads(line)))`;
    const cwd = folderWith({ "driver.py": driver, "solution.py": read("../solution.py") });
    const [{ passed }] = await results(["--game", "IX", "--", "python3", "driver.py"], { cwd });
    assert.equal(passed, true);
  },
);
