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
  /** Called once a move of the user's has been drawn. */
  onOwnMove: (match: Match) => void = () => {};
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
      // The opponent opens on new stones, but not after a link, Back or Forward, which must not
      // move.
      this.#schedule(match, match?.moves.length === 0 && !session.isFromAddress);
    });
    // A long input takes a while to come back, and a move made meanwhile would overwrite its entry.
    addEventListener("popstate", () => {
      this.isWatching = false;
      this.#schedule(undefined, false);
    });
  }

  /** A move of the page's own is on its way, so the user's must wait. */
  get isBusy(): boolean {
    return this.#timer !== undefined;
  }

  get isOpponentsTurn(): boolean {
    return this.#opponentMovesIn(this.#session.match);
  }

  /** The index of the user's last move on the board, or -1. */
  get lastOwnMove(): number {
    const { grades = [], cursor = 0 } = this.#session.match ?? {};
    return grades.findLastIndex(({ player }, index) => index < cursor && player === this.side);
  }

  play(move: number): void {
    if (this.isBusy) return;
    this.#change("push", (match) => match.after(move));
    if (this.#session.match) this.onOwnMove(this.#session.match);
  }

  /** Takes back the user's last move, and the opponent's reply with it. */
  undo(): void {
    const { lastOwnMove } = this;
    if (lastOwnMove >= 0) this.replaceMoves(this.#session.match?.moves.slice(0, lastOwnMove) ?? []);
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
    this.letOpponentMove();
  }

  letOpponentMove(): void {
    this.#change("replace", (match) => match);
  }

  toggleWatching(): void {
    if (!this.#session.match?.solution.toMove) return;
    this.isWatching = !this.isWatching;
    // The whole line is one step for Back, which its first move makes.
    this.#schedule(this.#session.match, true, this.isWatching ? "push" : "replace");
    this.#session.setMatch(this.#session.match, "replace");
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

  #schedule(match: Match | undefined, mayReply: boolean, step: HistoryStep = "replace"): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const bestMove = match?.solution.bestMove ?? null;
    if (bestMove === null) this.isWatching = false;
    else if (this.isWatching || (mayReply && this.#opponentMovesIn(match)))
      this.#timer = setTimeout(() => this.#change(step, (it) => it.after(bestMove)), PAUSE);
  }
}
