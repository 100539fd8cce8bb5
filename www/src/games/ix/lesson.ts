// The counts, the branch of the rule that they fall under, and what each first move forces.

import { html } from "lit-html";
import { bestLine, explain, remainders, type SolutionIX, solve } from "stone-games";
import type { Opening } from "../../facts/types.js";
import { counted, grouped, wins } from "../../ui/words.js";
import type { Lesson } from "../lessons.js";

/** The code that `explain` gives each branch, its words, and a row to ask the package about. */
const BRANCHES = [
  ["even-both", "Even", "Both are there", [1, 2]],
  ["even-missing", "Even", "One or both missing", [1]],
  ["odd-far", "Odd", "Counts differ by 3 or more", [3, 1, 1, 1]],
  ["odd-close", "Odd", "Counts differ by 2 or less", [3, 1]],
] as const;

/** A longer sequence shows this many moves at each end. */
const ENDS = 7;

export const lesson: Lesson<"IX"> = ({ opening, summary }, { tryOnBoard }) => {
  const { explanation, solution } = summary;
  const rows = BRANCHES.map(([code, parity, condition, stones]) => {
    const { winner } = solve({ game: "IX", stones });
    const applies = explanation.some((note) => note.code === code);
    return html`<tr aria-current=${applies}><td>${parity}</td><td>${condition}</td>
      <td><b data-side=${winner}>${winner}</b> ${applies ? html`<span class="tag best">✓ Applies</span>` : ""}</td></tr>`;
  });
  const isRule = (code: string) => code === "empty" || BRANCHES.some(([branch]) => branch === code);
  const content = html`<div class="columns">
    <div class="stack">
      <h2>Only the remainders matter</h2>
      <ul class="counts">${solution.remaining.map((count, remainder) => html`<li><b>${grouped(count)}</b> with remainder ${remainder}</li>`)}</ul>
      <table aria-label="The rule">
        <thead><tr><th scope="col">Multiples of 3</th><th scope="col">Remainders 1 and 2</th><th scope="col">Winner</th></tr></thead>
        <tbody>${rows}</tbody>
      </table>
      <p>${explanation.find(({ code }) => isRule(code))?.message}</p>
    </div>
    <div class="stack">
      <h2>Only Alice’s first move is a real choice</h2>
      <p class="quiet">After it, just one of the remainders 1 and 2 is ever safe, and a multiple of 3 only passes the turn.
        Wherever the passes come, safe play lasts as long and ends the same way.</p>
      ${solution.options.map((option) => firstMove(opening, option, () => tryOnBoard([option.move])))}
    </div>
  </div>`;
  return () => content;
};

function firstMove(opening: Opening, option: SolutionIX["options"][number], tryIt: () => void) {
  const position = { ...opening, moves: [option.move] };
  const moves = position.moves.concat(bestLine(position));
  const { length } = moves;
  const stop = explain(position).at(-1);
  const breaks = stop?.code === "breaks" || stop?.code === "multiple-of-3";

  const step = (turn: number) => {
    const [remainder] = remainders([opening.stones[moves[turn] ?? 0] ?? 0]);
    const player = solve({ ...opening, moves: moves.slice(0, turn) }).toMove;
    const isFatal = breaks && turn === length - 1;
    return html`<li class="stone shape-${turn % 4} ${isFatal ? "fatal" : ""}" data-side=${player}>
      <span class="pebble">${remainder}</span> <span class="caption">${player}</span>
      ${isFatal ? html`<span class="caption">loses</span>` : ""}</li>`;
  };
  const steps = (from: number, count: number) =>
    Array.from({ length: count }, (_, at) => step(from + at));
  const gap = html`<li class="gap notes">… ${counted(length - 2 * ENDS, "move")} …</li>`;
  const sequence =
    length <= 2 * ENDS + 2 ? steps(0, length) : [steps(0, ENDS), gap, steps(length - ENDS, ENDS)];

  return html`<section class="card padded stack">
    <div class="bar spread unbroken">
      <h3>Remainder ${option.remainder} first: <span data-side=${option.winner}>${wins(option.winner)}</span></h3>
      <button aria-label="Try it: remainder ${option.remainder}" @click=${tryIt}>Try it</button>
    </div>
    <ol class="sequence" aria-label="The remainders taken">${sequence}</ol>
    <p class="quiet">${stop?.message}</p>
  </section>`;
}
