// The moves played on one row, and where in them the board stands.

import {
  bestLine,
  type Position,
  type ReviewedMove,
  review,
  reviewLastMove,
  solve,
} from "stone-games";
import type { Opening, Summary } from "../reading/read.js";
import type { Solution } from "../words.js";

export class Line {
  /** The whole line; those past `cursor` can be stepped forward to. */
  moves: number[] = [];
  grades: ReviewedMove[] = [];
  cursor = 0;
  /** Of the position at `cursor`. */
  solution: Solution;

  constructor(
    readonly opening: Opening,
    readonly summary: Summary,
  ) {
    this.solution = summary.solution;
  }

  get position(): Position {
    return { ...this.opening, moves: this.moves.slice(0, this.cursor) };
  }

  /** Throws the package's error, and changes nothing, if a move is illegal. */
  load(moves: number[], cursor = moves.length): void {
    this.grades = moves.length > 0 ? review({ ...this.opening, moves }) : [];
    this.moves = moves;
    this.jump(cursor);
  }

  jump(cursor: number): void {
    this.cursor = Math.max(0, Math.min(cursor, this.moves.length));
    this.solution = this.cursor === 0 ? this.summary.solution : solve(this.position);
  }

  /** The line's own next move keeps the rest of the line; any other replaces it. */
  play(move: number): void {
    if (this.moves[this.cursor] !== move) {
      const moves = this.moves.slice(0, this.cursor).concat(move);
      const grade = reviewLastMove({ ...this.opening, moves }) as ReviewedMove;
      this.moves = moves;
      this.grades.splice(this.cursor, Infinity, grade);
    }
    this.jump(this.cursor + 1);
  }

  playToEnd(): void {
    this.load(this.moves.slice(0, this.cursor).concat(bestLine(this.position)));
  }

  /** The final margin of perfect play once `played` moves are made, in a game with scores. */
  marginAfter(played: number): number {
    const { solution } = this.summary;
    return this.grades[played - 1]?.margin ?? ("margin" in solution ? solution.margin : 0);
  }
}
