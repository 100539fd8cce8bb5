// What the page needs from a game. Its rules and results all come from the package.

import type { Winner } from "stone-games";
import type { Autoplay } from "../state/autoplay.js";
import type { Line } from "../state/line.js";
import type { Solution } from "../words.js";

/** A piece of the board, which draws the line's present position when told to. */
export interface Part {
  element: HTMLElement;
  update(): void;
}

export interface BoardContext {
  line: Line;
  autoplay: Autoplay;
  showsHints(): boolean;
}

export interface Option {
  move: number;
  label: string;
  detail?: string;
  result: string;
  winner: Winner;
}

interface Example {
  name: string;
  stones: number[];
}

export interface GameView<Own extends Solution = Solution> {
  tagline: string;
  /** Two sentences. */
  rules(maxTake?: string): string;
  /** Only in a game that has the option. */
  defaultMaxTake?: string;
  /** The page opens on the first. */
  examples: [Example, ...Example[]];
  randomRange: [low: number, high: number];
  /** The function that the judge calls, and all that it may return. */
  judge: { name: string; parameter: string; answers: (Winner | boolean)[] };

  board(context: BoardContext): Part;
  chart?(context: BoardContext): Part;
  /** The codes of `explain` whose sentences the board makes needless. */
  shownOnBoard: string[];
  options(solution: Own, line: Line): Option[];
  /** What follows "takes" or "took". */
  nameMove(move: number, line: Line): string;
  /** What follows "but", for the move at this index. */
  costOfInaccuracy(line: Line, index: number): string;
  working(line: Line, tryOnBoard: (moves: number[]) => void): HTMLElement;
}
