// Numbers and results as the page words them.

import type { SolutionIII, SolutionIX, Winner } from "stone-games";

export type Scores = SolutionIII["scores"];

const grouping = new Intl.NumberFormat("en-US");

export const grouped = (count: number): string => grouping.format(count);

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const wins = (winner: Winner): string => (winner === "Tie" ? "Tie" : `${winner} wins`);

/** "Bob wins, 7 to 6": the winner's score comes first. */
export function headline(winner: Winner, scores?: Scores): string {
  if (!scores) return wins(winner);
  const { Alice, Bob } = scores;
  return `${wins(winner)}, ${Math.max(Alice, Bob)} to ${Math.min(Alice, Bob)}`;
}

export const scoresOf = (solution: SolutionIII | SolutionIX): Scores | undefined =>
  "scores" in solution ? solution.scores : undefined;

/** The row as a list, with its middle left out if it is longer than `most`. */
export function abridged(stones: Int32Array | number[], most: number): string {
  if (stones.length <= most) return `[${stones.join(", ")}]`;
  return `[${stones.slice(0, most - 2).join(", ")}, …, ${stones.slice(-2).join(", ")}]`;
}

/** The row as the text box should hold it. The space keeps 1, 234 from looking like one number. */
export function asBoxText(stones: readonly (number | string)[]): string {
  return stones.length === 0 ? "[]" : stones.join(", ");
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
