// The latest moves in words, for the eye where they were mistakes and for screen readers always.

import { html } from "lit-html";
import type { Winner } from "stone-games";
import { viewOf } from "../games/index.js";
import type { Board } from "../games/view.js";
import { gradeTag } from "../ui/controls.js";

const result = (winner: Winner) => (winner === "Tie" ? "a tie" : `a win for ${winner}`);

export function commentary(board: Board, turn: string) {
  const { match } = board;
  const last = match.grades[match.cursor - 1];
  if (!last) return undefined;
  // Two moves back, since the opponent's reply comes before a mistake can be read.
  return html`${mistake(board, match.cursor - 2)}${mistake(board, match.cursor - 1)}
    <p class="unseen">${`${last.player} takes ${viewOf(match).nameMove(match, last.move)}. ${turn}.`}</p>`;
}

function mistake({ match, showsResults }: Board, index: number) {
  const graded = match.grades[index];
  if (!graded || graded.grade === "best") return undefined;
  const { move, player, grade, bestMove, before, after } = graded;
  const view = viewOf(match);
  const name = (of: number) => view.nameMove(match, of);
  const cost =
    grade === "blunder"
      ? `changes the winner: it turns ${result(before)} into ${result(after)}`
      : `is still ${result(after)}, but ${view.costOfInaccuracy(match, index)}`;
  const { toMove, bestMove: bestNow } = match.solution;
  const next = index + 1 < match.cursor ? match.grades[index + 1] : undefined;
  let reply = "";
  if (next?.grade === "best") reply = ` ${next.player} punished it by taking ${name(next.move)}.`;
  else if (next) reply = ` ${next.player} could have punished it by taking ${name(next.bestMove)}.`;
  else if (bestNow !== null && showsResults)
    reply = ` ${toMove} punishes it by taking ${name(bestNow)}.`;
  const ending = !next && bestNow === null ? " and ended the game" : "";
  const words = `${player} took ${name(move)}${ending}. That ${cost}. Taking ${name(bestMove)} was better.${reply}`;
  return html`<p class="notice ${grade}">${gradeTag(grade)} ${words}</p>`;
}
