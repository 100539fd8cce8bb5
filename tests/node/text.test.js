import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { decodeText, parseCases, parseStones, StoneGameError } from "../../dist/node.js";

const formsIn = (file) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${file}`, import.meta.url), "utf8")).forms;
const forms = ["input-forms.json", "more-forms.json"].flatMap(formsIn);
const bytesOf = (form) => Buffer.from(form.text ?? form.base64, form.base64 ? "base64" : "utf8");

function outcome(input) {
  try {
    return parseCases(input);
  } catch (error) {
    assert.ok(error instanceof StoneGameError, String(error));
    return error;
  }
}

test("every form gives its cases or its error", () => {
  for (const form of forms) {
    const result = outcome(form.text ?? bytesOf(form));
    assert.equal(result.code, form.error, form.name);
    if (form.error) continue;
    const rows = result.map(({ stones }) => [...stones]);
    assert.deepEqual(rows, form.cases, form.name);
    const codes = result.map(({ notes }) => notes.map(({ code }) => code));
    assert.deepEqual(codes, form.notes ?? rows.map(() => []), form.name);
  }
});

test("a file and its decoded text give the same cases, or the same error in the same place", () => {
  for (const form of forms.filter((form) => !(form.base64 && form.error))) {
    assert.deepEqual(outcome(decodeText(bytesOf(form))), outcome(bytesOf(form)), form.name);
  }
});

test("a case is plain data that outlives later calls", () => {
  const cases = parseCases("\n2\n5 6");
  parseStones("7 ".repeat(1_000_000));
  const notes = [{ code: "count-first", message: '"2" was read as the number of stones.' }];
  assert.deepEqual(cases, [{ stones: Int32Array.of(5, 6), line: 3, notes }]);
});

test("a claim, a game, a maxTake and a doubt are keys only where there is one", () => {
  const [first, second] = parseCases("maxTake: 2\nstoneGameIII([5]) == 'Alice'\n twice([6])");
  const skipped = {
    code: "number-skipped",
    message: '"2" stands outside the list and was skipped.',
  };
  const shared = { game: "III", maxTake: 2 };
  const stones = Int32Array.of(5);
  assert.deepEqual(first, { stones, line: 2, notes: [skipped], claimed: "Alice", ...shared });
  const message = '"twice" was ignored, but could change the list.';
  const doubt = { code: "code-ignored", message, doubt: true, line: 3, column: 2 };
  const notes = [skipped, doubt];
  assert.deepEqual(second, { stones: Int32Array.of(6), line: 3, notes, ...shared });
  assert.equal(parseCases("[2] -> false")[0].claimed, false);
});

test("bytes may be a view into a larger buffer, or come from another realm", () => {
  assert.deepEqual(parseStones(Buffer.from("991,299").subarray(2, 5)), Int32Array.of(1, 2));
  assert.deepEqual(parseStones(runInNewContext("Uint8Array.of(55)")), Int32Array.of(7));
});

test("anything but a string or a Uint8Array is an invalid argument", () => {
  for (const input of [undefined, null, 7, [1], new ArrayBuffer(1), Int8Array.of(55), {}]) {
    for (const read of [parseCases, parseStones]) {
      assert.throws(() => read(input), { code: "INVALID_ARGUMENT", argument: "input" });
    }
  }
  assert.throws(() => decodeText("7"), { code: "INVALID_ARGUMENT", argument: "bytes" });
});

test("columns count code points, of any width and even half a pair", () => {
  for (const word of ["é", "石", "😀", "\ud83d"]) {
    assert.throws(() => parseStones(`\r\n${word} [1, x]`), { line: 2, column: 7 });
  }
});

test("only text that stops early is marked unfinished", () => {
  assert.equal(outcome("[1, 2").unfinished, true);
  assert.equal("unfinished" in outcome("[1, x]"), false);
});

test("parseStones refuses several cases", () => {
  assert.throws(() => parseStones("[1]\n[2]"), { code: "SEVERAL_CASES", line: 2 });
});

test("decodeText drops the mark, folds nothing and refuses a workbook", () => {
  assert.equal(decodeText(Buffer.from("\ufeff−１\r\n", "utf16le")), "−１\r\n");
  assert.equal(decodeText(Uint8Array.of(0x80, 0xe8)), "€è");
  const workbook = Buffer.from("PK\x03\x04");
  assert.throws(() => decodeText(workbook), { code: "SYNTAX", message: /save it as CSV/ });
});

test("over 100 MB is refused, counted in UTF-8", () => {
  for (const input of [new Uint8Array(1e8 + 1), " ".repeat(1e8 + 1), "石".repeat(34e6)]) {
    assert.throws(() => parseCases(input), { code: "TOO_LARGE" });
  }
});

test("each rule's example in the manual gives what the manual says", () => {
  const manual = readFileSync(new URL("../../docs/input-forms.md", import.meta.url), "utf8");
  const examples = [...manual.matchAll(/\. +\| `(.+)` +\| (\[.+?|`[A-Z]+`) +\|$/gm)];
  assert.equal(examples.length, 35);
  for (const [, text, gives] of examples) {
    const result = outcome(text.replaceAll("⏎", "\n"));
    const rows = () => result.map(({ stones }) => `[${stones.join(", ")}]`).join(" and ");
    const doubt = () => (result[0].notes.some(({ doubt }) => doubt) ? ", with doubt" : "");
    assert.equal(result.code ? `\`${result.code}\`` : rows() + doubt(), gives, text);
  }
});
