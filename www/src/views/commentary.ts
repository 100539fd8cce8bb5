// The latest moves in words, for the eye where they were mistakes and for screen readers always.

import type { ReviewedMove, Winner } from "stone-games";
import { el } from "../dom.js";
import type { GameView } from "../games/view.js";
import type { Line } from "../state/line.js";
import { gradeTag } from "./move-lists.js";

const result = (winner: Winner) => (winner === "Tie" ? "a tie" : `a win for ${winner}`);

export function commentary(line: Line, view: GameView, turn: string): HTMLElement[] {
  const last = line.grades[line.cursor - 1];
  if (!last) return [];
  const played = `${last.player} takes ${view.nameMove(last.move, line)}. ${turn}.`;
  // Two moves back, since the opponent's reply comes before a mistake can be read.
  const mistakes = [line.cursor - 2, line.cursor - 1].flatMap(
    (index) => mistake(line, view, index) ?? [],
  );
  return [...mistakes, el("p", { class: "unseen" }, played)];
}

function mistake(line: Line, view: GameView, index: number): HTMLElement | undefined {
  const graded: ReviewedMove | undefined = line.grades[index];
  if (!graded || graded.grade === "best") return undefined;
  const { move, player, grade, bestMove, before, after } = graded;
  const name = (of: number) => view.nameMove(of, line);
  const cost =
    grade === "blunder"
      ? `changes the winner: it turns ${result(before)} into ${result(after)}`
      : `is still ${result(after)}, but ${view.costOfInaccuracy(line, index)}`;
  const { toMove, bestMove: bestNow } = line.solution;
  const next = line.grades[index + 1] ?? { player: toMove, bestMove: bestNow };
  const reply =
    next.bestMove === null
      ? "It ends the game."
      : `${next.player} punishes it by taking ${name(next.bestMove)}.`;
  const words = ` ${player} took ${name(move)}. That ${cost}. Taking ${name(bestMove)} was better. ${reply}`;
  return el(
    "p",
    { class: `notice ${grade === "blunder" ? "bad" : "doubtful"}` },
    gradeTag(grade),
    words,
  );
}
