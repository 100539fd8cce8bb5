// Who may change the moves. The session starts a match when stones are read; from then on every
// change goes through the referee, be it the user's, the perfect opponent's or the best line's.
// Panels cannot go round it: a `Match` is read-only, and their `Page` has no `setMatch`.

import type { Opening } from "../facts/types.js";
import type { HistoryStep } from "./history.js";
import type { Match } from "./match.js";
import { loadPreference, storePreference } from "./preferences.js";
import type { Session } from "./session.js";

export const SIDES = ["Both", "Alice", "Bob"] as const;
export type Side = (typeof SIDES)[number];

/** Long enough to see one move land before the next. */
const PAUSE = 500;

export class Referee {
  /** The side that the user plays. */
  side: Side = loadPreference("side", SIDES);
  isWatching = false;
  readonly #session: Session;
  #timer: number | undefined;
  #opening: Opening | undefined;

  constructor(session: Session) {
    this.#session = session;
    session.onChange(() => {
      const { match } = session;
      if (match?.opening === this.#opening) return;
      this.#opening = match?.opening;
      this.isWatching = false;
      // Back must be able to rest on the opponent's turn.
      this.#schedule(match, match?.moves.length === 0);
    });
  }

  /** A move of the page's own is on its way, so the user's must wait. */
  get isBusy(): boolean {
    return this.#timer !== undefined;
  }

  get isOpponentsTurn(): boolean {
    return this.#opponentMovesIn(this.#session.match);
  }

  play(move: number): void {
    if (!this.isBusy) this.#change("push", (match) => match.after(move));
  }

  /** Looking through the moves never sets the opponent off. */
  goTo(cursor: number): void {
    this.isWatching = false;
    this.#change("replace", (match) => match.at(cursor), false);
  }

  replaceMoves(moves: number[]): void {
    this.isWatching = false;
    this.#change("push", (match) => match.withMoves(moves));
  }

  playToEnd(): void {
    this.#change("push", (match) => match.playedToEnd());
  }

  setSide(side: Side): void {
    this.side = side;
    storePreference("side", side);
    this.#change("replace", (match) => match);
  }

  toggleWatching(): void {
    this.isWatching = !this.isWatching;
    this.#change(this.isWatching ? "push" : "replace", (match) => match);
  }

  #opponentMovesIn(match: Match | undefined): boolean {
    const toMove = match?.solution.toMove;
    return !!toMove && this.side !== "Both" && this.side !== toMove;
  }

  #change(step: HistoryStep, change: (match: Match) => Match, mayReply = true): void {
    if (!this.#session.match) return;
    const match = change(this.#session.match);
    this.#schedule(match, mayReply);
    this.#session.setMatch(match, step);
  }

  #schedule(match: Match | undefined, mayReply: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const bestMove = match?.solution.bestMove ?? null;
    if (bestMove === null) this.isWatching = false;
    else if (this.isWatching || (mayReply && this.#opponentMovesIn(match)))
      this.#timer = setTimeout(() => this.#change("replace", (it) => it.after(bestMove)), PAUSE);
  }
}
