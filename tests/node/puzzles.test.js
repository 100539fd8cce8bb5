import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeLimits, puzzles, solve } from "../../dist/node.js";
import { greedy } from "../solutions/iii.js";

const MISLEADS = {
  III: ({ stones, winner }) => greedy()(stones) !== winner,
  IX({ stones }) {
    const starts = solve({ game: "IX", stones }).options.filter(({ remainder }) => remainder > 0);
    return starts.length === 2 && starts.some(({ winner }) => winner === "Bob");
  },
};

for (const [game, misleads] of Object.entries(MISLEADS)) {
  test(`${game}: puzzles are distinct, small, solved rightly, and mislead`, () => {
    const least = Math.max(-99, judgeLimits[game].minValue);
    for (const wanted of [undefined, "Alice", "Bob", ...(game === "III" ? ["Tie"] : [])]) {
      for (const length of [6, 9, 50]) {
        const made = puzzles(game, { count: 1_000, length, winner: wanted });
        assert.equal(new Set(made.map(({ stones }) => stones.join())).size, 1_000);
        for (const puzzle of made) {
          const { stones } = puzzle;
          const { winner, bestMove } = solve({ game, stones });
          assert.deepEqual(puzzle, { stones, winner: wanted ?? winner, bestMove });
          assert.equal(puzzle.winner, winner);
          assert.ok(stones.length === length && stones.every((it) => it >= least && it <= 99));
          assert.ok(misleads(puzzle), `${stones}`);
        }
      }
    }
  });

  test(`${game}: ten puzzles of eight stones are the default, and a seed fixes them`, () => {
    assert.deepEqual(puzzles(game), puzzles(game, { count: 10, length: 8, seed: 0 }));
    assert.notDeepEqual(puzzles(game), puzzles(game, { seed: 1 }));
  });
}

test("a bad option is refused by its name", () => {
  for (const [argument, value] of [
    ...[0, 1_001, 1.5, "3"].map((value) => ["count", value]),
    ...[5, 51, null].map((value) => ["length", value]),
    ...["Tie", "alice", true].map((value) => ["winner", value]),
    ["seed", -1],
    ["size", 8],
  ]) {
    assert.throws(() => puzzles("IX", { [argument]: value }), {
      code: "INVALID_ARGUMENT",
      argument,
    });
  }
});
