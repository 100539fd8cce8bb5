// The stones in three rows by remainder, with the running sum.

import { remainders, type SolutionIX } from "stone-games";
import { el, span } from "../../dom.js";
import { VirtualList } from "../../views/virtual-list.js";
import { grouped } from "../../words.js";
import { paintStone, stoneSize } from "../stone.js";
import type { BoardContext, Part } from "../view.js";

export function board({ line, autoplay, showsHints }: BoardContext): Part {
  const kinds = remainders(line.opening.stones);
  const groups = (line.summary.solution as SolutionIX).remaining.map(
    (count) => new Int32Array(count),
  );
  const filled = new Int32Array(groups.length);
  for (let index = 0; index < kinds.length; index++) {
    const kind = kinds[index] as number;
    (groups[kind] as Int32Array)[(filled[kind] as number)++] = index;
  }
  /** The move that took each stone. Entries of abandoned lines stay, so `turnOf` checks them. */
  const turns = new Int32Array(kinds.length);
  function turnOf(index: number): number | undefined {
    const turn = turns[index] as number;
    return turn < line.cursor && line.moves[turn] === index ? turn : undefined;
  }

  const rows = groups.map((group, kind) => {
    const list = new VirtualList({
      label: `Remainder ${kind}`,
      className: "stones",
      itemSize: stoneSize(line),
      isHorizontal: true,
      paint(control, place) {
        const index = group[place] as number;
        const turn = turnOf(index);
        const { toMove, bestMove } = line.solution;
        const isPlayable = !autoplay.isBusy && toMove !== null && turn === undefined;
        paintStone(control, line, {
          index,
          turn,
          isPlayable,
          isBest: showsHints() && index === bestMove,
        });
      },
      choose: (place) => autoplay.play(group[place] as number),
    });
    const left = span("quiet");
    const label = el("p", {}, el("b", {}, `Remainder ${kind} `), left);
    return { group, list, left, element: el("div", { class: "group" }, label, list.element) };
  });
  const tally = el("p", { class: "tally" });

  return {
    element: el("div", {}, tally, ...rows.map(({ element }) => element)),
    update() {
      for (let turn = 0; turn < line.cursor; turn++) turns[line.moves[turn] as number] = turn;
      const { sum, remaining } = line.solution as SolutionIX;
      const last = line.moves[line.cursor - 1];
      const value = line.opening.stones[last ?? -1];
      const step =
        value === undefined
          ? "nothing removed yet"
          : `${sum - value} ${value < 0 ? "−" : "+"} ${Math.abs(value)}`;
      tally.replaceChildren(
        el("span", {}, "Sum ", el("b", {}, `${sum}`), " "),
        span("quiet", step),
      );
      for (const [kind, { group, list, left }] of rows.entries()) {
        left.textContent = group.length === 0 ? "none" : `${grouped(remaining[kind] ?? 0)} left`;
        const place = last !== undefined && kinds[last] === kind ? group.indexOf(last) : undefined;
        if (place !== undefined) list.update(group.length, place, place + 1);
        else list.update(group.length, line.cursor === 0 ? 0 : undefined);
      }
    },
  };
}
