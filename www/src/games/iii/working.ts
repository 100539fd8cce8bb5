// The table d[i], and how each cell comes from those to its right.

import { marginTable, type SolutionIII, solve } from "stone-games";
import { el, setAttributes, span } from "../../dom.js";
import type { Opening } from "../../reading/read.js";
import type { Line } from "../../state/line.js";
import { gradeTag } from "../../views/move-lists.js";
import { VirtualList } from "../../views/virtual-list.js";

const MOST_TERMS = 4;
const term = (value = 0) => (value < 0 ? `(${value})` : `${value}`);

export function working(line: Line): HTMLElement {
  const opening = line.opening as Opening & { game: "III" };
  const { stones } = opening;
  const leads = marginTable(opening);
  let chosen = 0;
  // The row from the chosen stone on, as a game of its own: Alice's margin is the mover's lead.
  let solution = line.summary.solution as SolutionIII;

  let extreme = Math.max(stones.length / 10, line.summary.highest, -line.summary.lowest);
  for (let i = 0; i < leads.length; i++) extreme = Math.max(extreme, Math.abs(leads[i] as number));
  const table = new VirtualList({
    label: "The table",
    className: "cells",
    itemSize: Math.max(3.5, 1.8 + 0.62 * `${Math.round(extreme)}`.length),
    isHorizontal: true,
    hasAllKeys: true,
    paint(control, index) {
      const isUsed = solution.options[index - chosen - 1] !== undefined;
      const stone = index < stones.length ? `${stones[index]}` : "end";
      setAttributes(control, {
        class: isUsed ? "used" : undefined,
        "aria-pressed": index === chosen,
      });
      control.replaceChildren(
        span("unseen", "Cell "),
        span("index", `${index}`),
        span("unseen", ", stone "),
        span("value", stone),
        span("unseen", ", lead "),
        el("b", {}, `${leads[index]}`),
        span("unseen", isUsed ? `, used by cell ${chosen}` : ""),
      );
    },
    choose,
  });

  const candidates = new VirtualList({
    label: "Candidates",
    className: "candidates",
    itemSize: 3.75,
    hasAllKeys: true,
    paint(control, index) {
      const { move, margin } = solution.options[index] as SolutionIII["options"][number];
      const next = chosen + move;
      const terms = Array.from(stones.subarray(chosen, next), (stone, at) =>
        at ? term(stone) : `${stone}`,
      );
      if (move > MOST_TERMS) terms.splice(2, move - 3, "…");
      const isBest = move === solution.bestMove;
      setAttributes(control, { class: isBest ? "is-best" : undefined }).replaceChildren(
        span(
          "what",
          `Take ${move}, less d[${next}]: `,
          el("b", {}, `${margin} `),
          ...(isBest ? [gradeTag("best")] : []),
        ),
        el("code", {}, `${terms.join(" + ")} − ${term(leads[next])} = ${margin}`),
      );
    },
    choose: (index) => choose(chosen + index + 1),
  });

  const title = el("h2", { "aria-live": "polite" });
  const remark = el("p", { class: "quiet" });
  const goTo = el("input", { type: "number", min: 0, max: stones.length, value: 0 });
  goTo.addEventListener(
    "input",
    () => goTo.value !== "" && goTo.reportValidity() && choose(goTo.valueAsNumber),
  );

  function choose(index: number): void {
    chosen = index;
    solution = solve({ ...opening, stones: stones.subarray(index) });
    if (goTo.valueAsNumber !== index) goTo.valueAsNumber = index;
    draw();
  }

  function draw(): void {
    const count = solution.options.length;
    title.textContent = `d[${chosen}] = ${leads[chosen]}`;
    remark.textContent =
      count === 0
        ? "No stones are left here, so nobody can gain. The table starts from this cell."
        : "It is the largest of these: the stones taken, less the opponent’s lead on the rest (the dashed cells)." +
          (chosen === 0 ? " Alice moves first, so this cell is her final margin." : "");
    table.update(leads.length, chosen, chosen + Math.min(count, MOST_TERMS));
    candidates.update(count, (solution.bestMove ?? 1) - 1);
  }

  draw();
  const legend = el(
    "div",
    { class: "legend", "aria-hidden": true },
    span("index", "i"),
    span("value", "stone"),
    el("b", {}, "d[i]"),
  );
  return el(
    "div",
    { class: "stack" },
    el(
      "p",
      {},
      el("code", {}, "d[i]"),
      " is how far the player to move finishes ahead on the stones from ",
      el("code", {}, "i"),
      " on. The table is filled from the right, since each cell needs only those after it. Choose a cell to see its sums.",
    ),
    el("div", { class: "board table" }, legend, table.element),
    el("div", { class: "bar spread" }, title, el("label", { class: "field" }, "Cell ", goTo)),
    remark,
    candidates.element,
  );
}
