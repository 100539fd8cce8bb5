import { toArray } from "./arrays.js";
import type { Game, Winner } from "./types.js";
import { call, wasm } from "./wasm.js";

/** What the judge expects: the winner in III, and whether Alice wins in IX. */
export type Answer<G extends Game = Game> = { III: Winner; IX: boolean }[G];

/** A row within the judge's limits, and its answer. */
export interface TestCase<G extends Game = Game> {
  stones: number[];
  expected: Answer<G>;
}

/** Which suite to use. */
export interface TestOptions {
  /** A whole number from 0, the default, to 2⁵³ - 1. It fixes the cases within one version. */
  seed?: number | undefined;
}

/** What `checkSolution` found. `tests` counts the suite's cases that were run. */
export type CheckResult<G extends Game = Game> =
  | { passed: true; tests: number }
  | {
      passed: false;
      tests: number;
      /** A short row on which the solution was seen to fail. */
      stones: number[];
      expected: Answer<G>;
      /** What the solution returned. Absent if it threw. */
      actual?: unknown;
      /** What the solution threw, as text. Absent if it returned. */
      error?: string;
    };

type RawCase<G extends Game> = [stones: Int32Array, expected: Answer<G>];
type RawReport<G extends Game> = [
  tests: number,
  failed?: RawCase<G>,
  threw?: boolean,
  seen?: unknown,
];

/**
 * A suite within the judge's limits, shortest first, built to expose wrong solutions.
 * @example testCases("IX")[0] // { stones: [1], expected: false }
 */
export function testCases<G extends Game>(game: G, options?: TestOptions): TestCase<G>[] {
  return (call(() => wasm.testCases(game, options)) as RawCase<G>[]).map(toCase);
}

/**
 * Runs `solution` on `testCases`, with a fresh array each time, and shrinks the first failure to a
 * short row. Answers are compared with `===`. There is no time limit: an endless loop never returns.
 * @example checkSolution("III", () => "Alice") // { passed: false, stones: [0], expected: "Tie", … }
 */
export function checkSolution<G extends Game>(
  game: G,
  solution: (stones: number[]) => unknown,
  options?: TestOptions,
): CheckResult<G> {
  const run = (row: Int32Array) => solution(toArray(row));
  const report = call(() => wasm.checkSolution(game, solution, options, run));
  const [tests, failed, threw, seen] = report as RawReport<G>;
  if (!failed) return { passed: true, tests };
  const outcome = threw ? { error: toText(seen) } : { actual: seen };
  return { passed: false, tests, ...toCase(failed), ...outcome };
}

function toCase<G extends Game>([stones, expected]: RawCase<G>): TestCase<G> {
  return { stones: toArray(stones), expected };
}

function toText(thrown: unknown): string {
  try {
    return String(thrown) || "an empty text";
  } catch {
    return "a value that cannot be shown as text";
  }
}
