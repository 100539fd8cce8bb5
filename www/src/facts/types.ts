import type { Game, Position, SolutionIII, SolutionIX, Winner } from "stone-games";

/** A position before any move. */
export type Opening<G extends Game = Game> = Position & { game: G; stones: Int32Array };

export type Solution<G extends Game = Game> = (SolutionIII | SolutionIX) & { game: G };

interface Example {
  name: string;
  stones: number[];
}

/** What the page says about a game. Its rules and results all come from the package. */
export interface GameFacts<G extends Game = Game> {
  /** On LeetCode. */
  problemNumber: number;
  tagline: string;
  /** Two sentences. */
  rules(maxTake?: string): string;
  /** Only in a game that has the option. */
  defaultMaxTake?: string;
  /** The page opens on the first. */
  examples: [Example, ...Example[]];
  randomRange: [low: number, high: number];
  /** All that a solution may return on LeetCode. */
  answers: (Winner | boolean)[];
  /** The package's `solve`, with this game's types. */
  solve(position: Opening<G>): Solution<G>;
}
