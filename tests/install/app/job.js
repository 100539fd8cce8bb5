import { checkSolution, parseStones, StoneGameError, solve, stoneGameIX } from "stone-games";

/** Touches every part of the package, as one line of text. */
export function job(text) {
  const stones = parseStones(text);
  const { winner, scores } = solve({ game: "III", stones });
  const refuted = checkSolution("IX", () => false).stones;
  let code;
  try {
    stoneGameIX([1.5]);
  } catch (error) {
    code = error instanceof StoneGameError && error.code;
  }
  return [winner, scores.Alice, scores.Bob, stoneGameIX(stones), refuted, code].join(" ");
}
