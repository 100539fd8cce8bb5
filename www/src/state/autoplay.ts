// The moves that the page makes itself: the perfect opponent's, and the best line's.

import { recalled, remember } from "./choices.js";
import type { Step } from "./history.js";
import type { Line } from "./line.js";
import type { Session } from "./session.js";

export const SIDES = ["Both", "Alice", "Bob"] as const;
export type Side = (typeof SIDES)[number];

/** Long enough to see one move land before the next. */
const PAUSE = 500;

export class Autoplay {
  side: Side = recalled("side", SIDES);
  isWatching = false;
  #timer: number | undefined;
  #line: Line | undefined;

  constructor(readonly session: Session) {
    session.onChange(() => {
      if (session.line === this.#line) return;
      this.#line = session.line;
      this.isWatching = false;
      // Back must be able to rest on the opponent's turn.
      this.#schedule(session.line?.moves.length === 0);
    });
  }

  /** A move of the page's own is on its way, so the user's must wait. */
  get isBusy(): boolean {
    return this.#timer !== undefined;
  }

  get isOpponentsTurn(): boolean {
    const toMove = this.session.line?.solution.toMove;
    return !!toMove && this.side !== "Both" && this.side !== toMove;
  }

  play(move: number): void {
    if (!this.isBusy) this.#act("push", (line) => line.play(move));
  }

  /** Looking through the moves never sets the opponent off. */
  jump(cursor: number): void {
    this.isWatching = false;
    this.#act("replace", (line) => line.jump(cursor), false);
  }

  load(moves: number[]): void {
    this.isWatching = false;
    this.#act("push", (line) => line.load(moves));
  }

  playToEnd(): void {
    this.#act("push", (line) => line.playToEnd());
  }

  setSide(side: Side): void {
    this.side = side;
    remember("side", side);
    this.#act("replace", () => {});
  }

  toggleWatching(): void {
    this.isWatching = !this.isWatching;
    this.#act(this.isWatching ? "push" : "replace", () => {});
  }

  #act(step: Step, action: (line: Line) => void, mayReply = true): void {
    this.session.onBoard(step, (line) => {
      action(line);
      this.#schedule(mayReply);
    });
  }

  #schedule(mayReply: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const bestMove = this.session.line?.solution.bestMove ?? null;
    if (bestMove === null) this.isWatching = false;
    else if (this.isWatching || (mayReply && this.isOpponentsTurn)) {
      this.#timer = setTimeout(() => this.#act("replace", (line) => line.play(bestMove)), PAUSE);
    }
  }
}
