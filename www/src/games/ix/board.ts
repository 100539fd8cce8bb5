// The stones in three rows by remainder, with the running sum.

import { html } from "lit-html";
import { remainders } from "stone-games";
import { type Match, oncePerRow } from "../../state/match.js";
import { virtualList } from "../../ui/virtual-list.js";
import { grouped } from "../../ui/words.js";
import { stone, stoneSize } from "../stone.js";
import type { Board } from "../view.js";

const layoutOf = oncePerRow(({ opening, summary }: Match<"IX">) => {
  const remainderAt = remainders(opening.stones);
  const groups = summary.solution.remaining.map((count, remainder) => {
    const indexes = new Int32Array(count);
    for (let index = 0, filled = 0; filled < count; index++)
      if (remainderAt[index] === remainder) indexes[filled++] = index;
    return indexes;
  });
  return { remainderAt, groups, turns: new Int32Array(remainderAt.length) };
});

export function board({ match, referee, showsResults }: Board<"IX">) {
  const { moves, cursor } = match;
  const { sum, remaining, toMove, bestMove } = match.solution;
  const { remainderAt, groups, turns } = layoutOf(match);
  for (let turn = 0; turn < cursor; turn++) turns[moves[turn] ?? 0] = turn;
  const last = moves[cursor - 1] ?? -1;

  function stoneAt(index: number) {
    // `turns` still has the entries of moves that were taken back.
    const noted = turns[index] ?? 0;
    const turn = noted < cursor && moves[noted] === index ? noted : undefined;
    const isPlayable = !referee.isBusy && toMove !== null && turn === undefined;
    return stone(match, { index, turn, isPlayable, isBest: showsResults && index === bestMove });
  }

  const rows = groups.map((group, remainder) => {
    const place = remainderAt[last] === remainder ? group.indexOf(last) : undefined;
    const first = cursor === 0 ? 0 : place;
    const row = virtualList({
      label: `Remainder ${remainder}`,
      className: "stones",
      count: group.length,
      itemSize: stoneSize(match),
      isHorizontal: true,
      inView: first === undefined ? undefined : { first, last: first + 1 },
      item: (at) => stoneAt(group[at] ?? 0),
      choose: (at) => referee.play(group[at] ?? 0),
    });
    const left = group.length === 0 ? "none" : `${grouped(remaining[remainder] ?? 0)} left`;
    return html`<div class="group"><p><b>Remainder ${remainder} </b><span class="quiet">${left}</span></p>${row}</div>`;
  });
  const value = match.opening.stones[last];
  const lastStep =
    value === undefined
      ? "nothing removed yet"
      : `${sum - value} ${value < 0 ? "−" : "+"} ${Math.abs(value)}`;
  return html`
    <p class="tally"><span>Sum <b>${sum}</b> </span><span class="quiet">${lastStep}</span></p>
    ${rows}`;
}
