// The row, taken from the front, with both scores. Choosing a stone takes all up to it.

import type { SolutionIII } from "stone-games";
import { el, span } from "../../dom.js";
import { VirtualList } from "../../views/virtual-list.js";
import { counted } from "../../words.js";
import { paintStone, stoneSize } from "../stone.js";
import type { BoardContext, Part } from "../view.js";

export function board({ line, autoplay, showsHints }: BoardContext): Part {
  const { length } = line.opening.stones;
  /** The move that took each stone before `front`. */
  const turns = new Int32Array(length);
  let front = 0;

  const row = new VirtualList({
    label: "The row",
    className: "stones front-first",
    itemSize: stoneSize(line),
    isHorizontal: true,
    paint(control, index) {
      const take = index - front + 1;
      const { options, bestMove } = line.solution;
      paintStone(control, line, {
        index,
        turn: index < front ? turns[index] : undefined,
        isPlayable: !autoplay.isBusy && options[take - 1] !== undefined,
        isBest: showsHints() && take === bestMove,
      });
    },
    choose: (index) => autoplay.play(index - front + 1),
  });
  const tally = el("p", { class: "tally" });

  return {
    element: el("div", {}, tally, row.element),
    update() {
      front = 0;
      for (let turn = 0; turn < line.cursor; turn++) {
        for (let left = line.moves[turn] as number; left > 0; left--) turns[front++] = turn;
      }
      const scores = Object.entries((line.solution as SolutionIII).scoresSoFar);
      tally.replaceChildren(
        ...scores.map(([player, score]) =>
          el("span", { "data-side": player }, `${player} `, el("b", {}, `${score}`), " "),
        ),
        span("quiet", `${counted(length - front, "stone")} left`),
      );
      row.update(length, Math.max(0, front - 1), Math.min(length - 1, front + 4));
    },
  };
}
