// Each game's lesson on the user's own stones.

import type { TemplateResult } from "lit-html";
import type { Game } from "stone-games";
import type { Match } from "../state/match.js";
import { lesson as iii } from "./iii/lesson/index.js";
import { lesson as ix } from "./ix/lesson/index.js";

export interface LessonActions {
  redraw(): void;
  tryOnBoard(moves: number[]): void;
  openOnBoard(stones: number[]): void;
  openInChecker(code: string): void;
}

/** Called once for a row; what it returns is called for each drawing. */
export type Lesson<G extends Game> = (match: Match<G>, page: LessonActions) => () => TemplateResult;

const LESSONS: { [G in Game]: Lesson<G> } = { III: iii, IX: ix };

export const startLesson = <G extends Game>(match: Match<G>, page: LessonActions) =>
  LESSONS[match.game](match, page);
