// Programs as users wrote them against a release. They must pass for good, so add to this file and
// never edit what is here. Results may gain fields, so only the released fields are compared.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import games from "../../dist/cjs/index.js";

function assertHas(actual, fields) {
  const picked = Object.fromEntries(Object.keys(fields).map((key) => [key, actual[key]]));
  assert.deepEqual(picked, fields);
}

const III = { game: "III", stones: [1, 2, 3, 7], moves: [1], maxTake: 2 };
const IX = { game: "IX", stones: [-1, 3, 4], moves: [0] };

const PROGRAMS = {
  stoneGameIII(stoneGameIII) {
    const rows = [[1, 2, 3, 7], Int8Array.of(1, 2, 3, -9), []];
    assert.deepEqual(rows.map(stoneGameIII), ["Bob", "Alice", "Tie"]);
  },
  stoneGameIX(stoneGameIX) {
    assert.deepEqual([[2, 1], Float64Array.of(2), []].map(stoneGameIX), [true, false, false]);
  },
  solve(solve) {
    assertHas(solve(III), {
      game: "III",
      winner: "Alice",
      toMove: "Bob",
      bestMove: 2,
      scoresSoFar: { Alice: 1, Bob: 0 },
      scores: { Alice: 8, Bob: 5 },
      margin: 3,
    });
    assertHas(solve(III).options[0], { move: 1, winner: "Alice", margin: 9 });
    assertHas(solve(IX), {
      game: "IX",
      winner: "Bob",
      toMove: "Bob",
      bestMove: 1,
      movesLeft: 2,
      sum: -1,
      remaining: [1, 1, 0],
    });
    assertHas(solve(IX).options[1], { move: 2, remainder: 1, winner: "Alice", movesLeft: 1 });
    assertHas(solve({ game: "IX", stones: [] }), { toMove: null, bestMove: null, options: [] });
  },
  bestLine(bestLine) {
    assert.deepEqual(bestLine(III), [2, 1]);
    assert.deepEqual(bestLine(IX), [1, 2]);
  },
  review(review) {
    const entries = review({ game: "III", stones: [1, 2, 3, 7], moves: [1, 1, 2] });
    assert.deepEqual(
      entries.map(({ grade }) => grade),
      ["inaccuracy", "blunder", "best"],
    );
    const blunder = { move: 1, player: "Bob", bestMove: 3, before: "Bob", after: "Alice" };
    assertHas(entries[1], { ...blunder, margin: 9 });
    assert.equal("margin" in review(IX)[0], false);
  },
  reviewLastMove(reviewLastMove) {
    assertHas(reviewLastMove(III), { move: 1, player: "Alice", grade: "best", margin: 3 });
    assert.equal(reviewLastMove({ game: "IX", stones: [1] }), null);
  },
  explain(explain) {
    for (const [game, stones, moves, codes] of [
      ["III", [], [], "empty"],
      ["III", [1, 2], [], "result best-move other-moves"],
      ["III", [1, 2], [1], "result scores-so-far best-move"],
      ["III", [1, 2], [2], "over"],
      ["IX", [], [], "empty"],
      ["IX", [1, 2], [], "result counts even-both first-move"],
      ["IX", [1], [], "result counts even-missing first-move"],
      ["IX", [1, 1, 1, 3], [], "result counts odd-far first-move"],
      ["IX", [1, 3], [], "result counts odd-close first-move"],
      ["IX", [1, 2], [0], "result counts sum forced-order breaks"],
      ["IX", [1, 1], [0], "result counts sum forced-order runs-out"],
      ["IX", [3], [0], "multiple-of-3"],
      ["IX", [1], [0], "out-of-stones"],
    ]) {
      const notes = explain({ game, stones, moves });
      assert.equal(notes.map(({ code }) => code).join(" "), codes);
      assert.match(notes[0].message, /Alice|Bob|Tie/);
    }
  },
  marginTable(marginTable) {
    assert.deepEqual(marginTable(III), Float64Array.of(3, -2, 10, 7, 0));
  },
  remainders(remainders) {
    assert.deepEqual(remainders([4, -1, 6]), Uint8Array.of(1, 2, 0));
  },
  judgeLimits({ III, IX }) {
    assertHas(III, { maxStones: 50_000, minValue: -1000, maxValue: 1000 });
    assertHas(IX, { maxStones: 100_000, minValue: 1, maxValue: 10_000 });
  },
  parseCases(parseCases) {
    const [only] = parseCases("\n2\n5 6");
    assertHas(only, { stones: Int32Array.of(5, 6), line: 3 });
    assert.deepEqual([only.notes[0].code, typeof only.notes[0].message], ["count-first", "string"]);
    assert.equal(parseCases(Buffer.from("[1] [2]")).length, 2);
  },
  parseStones(parseStones) {
    assert.deepEqual(parseStones("Input: stoneValue = [1,2,3,7]"), Int32Array.of(1, 2, 3, 7));
  },
  decodeText(decodeText) {
    assert.equal(decodeText(Uint8Array.of(0xff, 0xfe, 0x37, 0)), "7");
  },
  testCases(testCases) {
    for (const [game, judge] of [
      ["III", games.stoneGameIII],
      ["IX", games.stoneGameIX],
    ]) {
      const cases = testCases(game, { seed: 1 });
      assert.ok(cases.length > 1000);
      for (const [index, { stones, expected }] of cases.entries()) {
        assert.ok(Array.isArray(stones) && stones.length >= (cases[index - 1]?.stones.length ?? 1));
        assert.equal(expected, judge(stones));
      }
    }
  },
  checkSolution(checkSolution) {
    const tests = games.testCases("IX", { seed: 1 }).length;
    assertHas(checkSolution("IX", games.stoneGameIX, { seed: 1 }), { passed: true, tests });
    const failure = { passed: false, tests: 1, stones: [0], expected: "Tie" };
    const answered = checkSolution("III", () => "Alice");
    assertHas(answered, { ...failure, actual: "Alice", error: undefined });
    const threw = checkSolution("III", () => {
      throw new TypeError("no");
    });
    assertHas(threw, { ...failure, actual: undefined, error: "TypeError: no" });
  },
  StoneGameError(StoneGameError) {
    const made = new StoneGameError("SYNTAX", "mine");
    assert.ok(made instanceof Error);
    assertHas(made, { name: "StoneGameError", code: "SYNTAX", message: "mine" });
    const { parseStones, solve } = games;
    for (const [action, fields] of [
      [() => solve({ ...III, maxTake: 0 }), { code: "INVALID_ARGUMENT", argument: "maxTake" }],
      [() => solve({ ...IX, stones: [0.5] }), { code: "NOT_AN_INTEGER", index: 0 }],
      [() => solve({ ...IX, stones: [2e9] }), { code: "OUT_OF_RANGE", argument: "stones" }],
      [() => solve({ ...IX, moves: [0, 0] }), { code: "ILLEGAL_MOVE", index: 1 }],
      [() => parseStones("[".repeat(33)), { code: "TOO_LARGE" }],
      [() => parseStones(""), { code: "EMPTY_INPUT" }],
      [() => parseStones("\n[1, 2"), { code: "SYNTAX", line: 2, column: 1, unfinished: true }],
      [() => parseStones("1,000"), { code: "AMBIGUOUS" }],
      [() => parseStones("[1] [2]"), { code: "SEVERAL_CASES" }],
    ]) {
      assert.throws(action, StoneGameError);
      assert.throws(action, fields);
    }
  },
};

for (const [name, program] of Object.entries(PROGRAMS)) {
  test(`a program that uses ${name} still works`, () => program(games[name]));
}

test("the npm scripts are still there", () => {
  const { scripts } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
  for (const name of ["start", "build", "prepare", "test", "bench"]) assert.ok(scripts[name], name);
});
