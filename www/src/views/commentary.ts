// The latest moves in words, for the eye where they were mistakes and for screen readers always.

import type { ReviewedMove, Winner } from "stone-games";
import { el } from "../dom.js";
import type { GameView } from "../games/view.js";
import type { Line } from "../state/line.js";
import { gradeTag } from "./move-lists.js";

const result = (winner: Winner) => (winner === "Tie" ? "a tie" : `a win for ${winner}`);

export function commentary(
  line: Line,
  view: GameView,
  turn: string,
  showsHints: boolean,
): HTMLElement[] {
  const last = line.grades[line.cursor - 1];
  if (!last) return [];
  const played = `${last.player} takes ${view.nameMove(last.move, line)}. ${turn}.`;
  // Two moves back, since the opponent's reply comes before a mistake can be read.
  const mistakes = [line.cursor - 2, line.cursor - 1].flatMap(
    (index) => mistake(line, view, index, showsHints) ?? [],
  );
  return [...mistakes, el("p", { class: "unseen" }, played)];
}

function mistake(
  line: Line,
  view: GameView,
  index: number,
  showsHints: boolean,
): HTMLElement | undefined {
  const graded: ReviewedMove | undefined = line.grades[index];
  if (!graded || graded.grade === "best") return undefined;
  const { move, player, grade, bestMove, before, after } = graded;
  const name = (of: number) => view.nameMove(of, line);
  const cost =
    grade === "blunder"
      ? `changes the winner: it turns ${result(before)} into ${result(after)}`
      : `is still ${result(after)}, but ${view.costOfInaccuracy(line, index)}`;
  const { toMove, bestMove: bestNow } = line.solution;
  const next = index + 1 < line.cursor ? line.grades[index + 1] : undefined;
  let reply = "";
  if (next?.grade === "best") reply = ` ${next.player} punished it by taking ${name(next.move)}.`;
  else if (next) reply = ` ${next.player} could have punished it by taking ${name(next.bestMove)}.`;
  else if (bestNow !== null && showsHints)
    reply = ` ${toMove} punishes it by taking ${name(bestNow)}.`;
  const ending = !next && bestNow === null ? " and ended the game" : "";
  const words = ` ${player} took ${name(move)}${ending}. That ${cost}. Taking ${name(bestMove)} was better.${reply}`;
  return el(
    "p",
    { class: `notice ${grade === "blunder" ? "bad" : "doubtful"}` },
    gradeTag(grade),
    words,
  );
}
