import assert from "node:assert/strict";
import { test } from "node:test";
import { stoneGameIII, testCases } from "../../dist/index.js";
import { useSite, VERDICT } from "./harness.js";
import { greedy, rightIII, rightIX } from "./pasted.js";

const site = useSite();
const REPORT = "#code-report";

async function openChecker(hash) {
  const tab = await site.open(hash);
  await tab.click("Check my solution");
  return tab;
}

async function run(tab, code, expected) {
  await tab.fill("#code", code);
  await tab.click("Run the check");
  await tab.shows(REPORT, expected);
}

test("a greedy solution gets a counterexample of at most five stones, which opens on the board", async () => {
  const tab = await openChecker();
  await run(tab, greedy, /^Wrong answer/);
  const [stones, theirs, right] = (await tab.texts(`${REPORT} dd`)).map((text) => JSON.parse(text));
  assert.ok(stones.length <= 5);
  assert.equal(right, stoneGameIII(stones));
  assert.notEqual(theirs, right);
  await tab.shows(REPORT, /^(?!.*keeps state)/);
  await tab.click("Open on the board");
  await tab.shows("#board .pebble", stones.join(" | "));
  await tab.shows(VERDICT, new RegExp(`^${right}`));
});

test("a right solution passes, however it is declared", async () => {
  await run(
    await openChecker(),
    `/** @param {number[]} s */\nvar stoneGameIII = function (s) {${rightIII}};`,
    /^Passed all/,
  );
  const tab = await openChecker("#game=IX");
  for (const code of [
    `function helper() {}\nfunction stoneGameIX(s) {${rightIX}}`,
    `const stoneGameIX = (s) => {${rightIX}} // done`,
    `(s) => {${rightIX}};`,
    `\`\`\`js\nconst other = () => 1, stoneGameIX = (s) => {${rightIX}};\nexport { stoneGameIX };\n\`\`\``,
    `const Solution = { stoneGameIX(s) {${rightIX}} };\nif (require.main === module) main();`,
    `"use strict";\nlet solve = (s) => {${rightIX}};`,
    `class Solution { used = false; stoneGameIX(s) { if (this.used) return; this.used = true; ${rightIX}} }`,
    `const other = () => 1;\nexport default class Solution { stoneGameIX = (s) => {${rightIX}} }`,
    `const other = () => 1;\nmodule.exports = { stoneGameIX(s) {${rightIX}} };`,
  ]) {
    await run(tab, code, /^Passed all/);
  }
  await tab.fill("#code", "edited");
  await tab.shows(REPORT, "");
});

test("each kind of trouble has its own message", async () => {
  const tab = await openChecker();
  await run(
    tab,
    "var stoneGameIII = function (s) {\n  return 1 +* 2;\n};",
    /^Syntax errorLine 2, column 1\d: /,
  );
  await run(tab, "missing();", /^Your code threw before it was called.*missing/);
  await run(tab, "", /^There is no code/);
  await run(tab, "let answer = 1;", /^No function stoneGameIII/);
  await run(tab, "\n(s) => _.sum(s)", /has lodash.*_ is not defined \(line 2\)/);
  await run(
    tab,
    "function endless(s) { return [endless(s)]; }",
    /^Your code threw an errorThe stack overflowed/,
  );
  await run(tab, "function stoneGameIX() {}", /has stoneGameIX. Choose that game/);
  await run(
    tab,
    "(s) => { throw new TypeError('<b>no</b>'); }",
    /^Your code threw an error.*TypeError: <b>no<\/b>/,
  );
  await run(tab, "(s) => 0", /^Wrong return type.*"Alice" or "Bob" or "Tie".*Your answer0/);
  await run(tab, "async (s) => 'Tie'", /^Wrong return type.*a Promise/);
});

test("code that keeps state between calls is told so", async () => {
  const memo = `const memo = {};\nconst right = (s) => {${rightIII}};\nconst stoneGameIII = (s) => (memo[s.length] ??= right(s));`;
  await run(await openChecker(), memo, /^Wrong answer.*keeps state between calls/);
});

test("an endless loop is stopped, by the time limit or by Stop, and the page lives", async () => {
  const tab = await openChecker();
  await run(tab, `(s) => { while (s.length === 2); ${rightIII}}`, /^Time limit exceeded.*2 stones/);
  await run(tab, "for (;;);", /^Checking/);
  await tab.fill("#stones", "5");
  await tab.shows(VERDICT, "Alice wins, 5 to 0");
  await tab.click("Stop");
  await tab.shows(REPORT, /^Stopped/);
  assert.equal(await tab.page.$("iframe"), null);
});

test("the code reaches neither the test's own server nor the page's storage", async () => {
  const target = JSON.stringify(`${site.url}stone-games.js?from-code`);
  const code = `
    const ways = {
      request() { const it = new XMLHttpRequest(); it.open("GET", ${target}, false); it.send(); },
      script: () => importScripts(${target}),
      database: () => indexedDB.open("stone-games"),
      local: () => localStorage.length,
    };
    fetch(${target}, { mode: "no-cors" }).catch(() => {});
    import(${target}).catch(() => {});
    const blocked = Object.keys(ways).filter((way) => { try { ways[way](); } catch { return true; } });
    function stoneGameIII(s) { if (s.length > 9000) throw new Error(origin + " " + blocked); ${rightIII} }`;
  const tab = await openChecker();
  await run(tab, code, /Error: null request,script,database,local/);
  // Firefox reports each blocked request as an error.
  site.errors = site.errors.filter((error) => !/^Content-Security-Policy.*from-code/.test(error));
  // The same address, asked for by the page, is seen.
  await tab.page.evaluate(`fetch(${target} + "-control").then(() => {})`);
  assert.deepEqual(
    site.requests.filter((url) => url.includes("from-code")),
    ["/dist/stone-games.js?from-code-control"],
  );
});

test("the code survives a reload, does not run by itself, and stays out of the address", async () => {
  const tab = await openChecker();
  await tab.fill("#code", "while (true) {} // mine");
  await tab.page.reload();
  await tab.click("Check my solution");
  await tab.shows(`#code, ${REPORT}`, "while (true) {} // mine | ");
  assert.equal(await tab.hash(), "#game=III&stones=1,2,3,7");
});

test("another language's output is compared with the downloaded answers", async () => {
  const tab = await openChecker("#game=IX");
  const cases = testCases("IX");
  assert.equal(
    await tab.download("Download cases"),
    cases.map(({ stones }) => `${JSON.stringify(stones)}\n`).join(""),
  );
  const answers = (await tab.download("Download answers")).trim().split("\n");
  const compare = async (lines, expected) => {
    await tab.fill("#output", lines.join("\n"));
    await tab.click("Compare");
    await tab.shows("#output-report", expected);
  };
  await compare(
    answers.map((answer) => answer.toUpperCase()),
    /^All .* are right/,
  );
  await compare(answers.slice(0, 40), /^The output stops early/);
  await compare([...answers, "true"], /^Too many answers/);
  await compare(["true", "", "maybe"], /^Line 3 is no answer/);
  const digits = cases.map(
    ({ expected }, index) => +(index === 50 || index === 900 ? !expected : expected),
  );
  await tab.upload(
    "#output-file",
    "out.txt",
    Buffer.from(`\ufeff${digits.join("\r\n")}`, "utf16le"),
  );
  await tab.shows("#output-report", /^Wrong answer2 of .* on line 51/);
  await tab.click("Open on the board", "#output-report");
  await tab.shows("#stones", cases[50].stones.join(", "));
});
