// The table d[i], and how each cell comes from those to its right.

import { html } from "lit-html";
import { marginTable, solve } from "stone-games";
import { gradeTag } from "../../ui/controls.js";
import { virtualList } from "../../ui/virtual-list.js";
import type { Lesson } from "../lessons.js";

const MOST_TERMS = 4;
const term = (value = 0) => (value < 0 ? `(${value})` : `${value}`);

export const lesson: Lesson<"III"> = ({ opening, summary }, { redraw }) => {
  const { stones } = opening;
  const leads = marginTable(opening);
  let chosen = 0;
  // The row from the chosen stone on, as a game of its own: Alice's margin is the mover's lead.
  let { solution } = summary;
  let widest = Math.max(stones.length / 10, summary.highest, -summary.lowest);
  for (let i = 0; i < leads.length; i++) widest = Math.max(widest, Math.abs(leads[i] ?? 0));

  function choose(index: number): void {
    chosen = index;
    solution = solve({ ...opening, stones: stones.subarray(index) });
    redraw();
  }

  function onCellNumber({ target }: { target: HTMLInputElement }): void {
    if (target.value !== "" && target.reportValidity()) choose(target.valueAsNumber);
  }

  function cell(index: number) {
    const isUsed = solution.options[index - chosen - 1] !== undefined;
    return html`<button class=${isUsed ? "used" : ""} aria-pressed=${index === chosen}>
      <span class="unseen">Cell </span><span class="index">${index}</span
      ><span class="unseen">, stone </span><span class="value">${stones[index] ?? "end"}</span
      ><span class="unseen">, lead </span><b>${leads[index]}</b
      ><span class="unseen">${isUsed ? `, used by cell ${chosen}` : ""}</span></button>`;
  }

  function candidate(index: number) {
    const { move = 0, margin } = solution.options[index] ?? {};
    const next = chosen + move;
    const terms = Array.from(stones.subarray(chosen, next), (it, at) => (at ? term(it) : `${it}`));
    if (move > MOST_TERMS) terms.splice(2, move - 3, "…");
    const isBest = move === solution.bestMove;
    return html`<button class=${isBest ? "is-best" : ""}>
      <span class="what">Take ${move}, less d[${next}]: <b>${margin} </b>${isBest ? gradeTag("best") : ""}</span>
      <code>${terms.join(" + ")} − ${term(leads[next])} = ${margin}</code></button>`;
  }

  return () => {
    const count = solution.options.length;
    const remark =
      count === 0
        ? "No stones are left here, so nobody can gain. The table starts from this cell."
        : "It is the largest of these: the stones taken, less the opponent’s lead on the rest (the dashed cells)." +
          (chosen === 0 ? " Alice moves first, so this cell is her final margin." : "");
    return html`<div class="stack">
      <p><code>d[i]</code> is how far the player to move finishes ahead on the stones from <code>i</code> on.
        The table is filled from the right, since each cell needs only those after it. Choose a cell to see its sums.</p>
      <div class="board table">
        <div class="legend" aria-hidden="true"><span class="index">i</span><span class="value">stone</span><b>d[i]</b></div>
        ${virtualList({
          label: "The table",
          className: "cells",
          count: leads.length,
          itemSize: Math.max(3.5, 1.8 + 0.62 * `${Math.round(widest)}`.length),
          isHorizontal: true,
          hasAllKeys: true,
          inView: { first: chosen, last: chosen + Math.min(count, MOST_TERMS) },
          item: cell,
          choose,
        })}
      </div>
      <div class="bar spread">
        <h2 aria-live="polite">d[${chosen}] = ${leads[chosen]}</h2>
        <label class="field">Cell <input type="number" min="0" max=${stones.length} .value=${`${chosen}`} @input=${onCellNumber}></label>
      </div>
      <p class="quiet">${remark}</p>
      ${virtualList({
        label: "Candidates",
        className: "candidates",
        count,
        itemSize: 3.75,
        hasAllKeys: true,
        inView: { first: (solution.bestMove ?? 1) - 1, state: chosen },
        item: candidate,
        choose: (index) => choose(chosen + index + 1),
      })}
    </div>`;
  };
};
