export type {
  Answer,
  AsyncCheckOptions,
  CheckOptions,
  CheckResult,
  TestCase,
  TestOptions,
} from "./check-types.js";
export { type ErrorCode, StoneGameError } from "./error.js";
export { stoneGameIII, stoneGameIX } from "./judge.js";
export {
  bestLine,
  explain,
  judgeLimits,
  legalMoves,
  marginTable,
  remainders,
  review,
  reviewLastMove,
  solve,
} from "./position.js";
export * from "./puzzles.js";
export * from "./testing.js";
export { type Case, decodeText, parseCases, parseStones } from "./text.js";
export type * from "./types.js";
