// The counts, the branch of the rule that they fall under, and what each first move forces.

import { bestLine, explain, remainders, type SolutionIX } from "stone-games";
import { button, el, span } from "../../dom.js";
import type { Line } from "../../state/line.js";
import { counted, grouped, wins } from "../../words.js";

/** By the code that `explain` gives the branch. */
const BRANCHES = [
  ["even-both", "Even", "Both are there", "Alice"],
  ["even-missing", "Even", "One or both missing", "Bob"],
  ["odd-far", "Odd", "Counts differ by 3 or more", "Alice"],
  ["odd-close", "Odd", "Counts differ by 2 or less", "Bob"],
] as const;

/** A longer sequence shows this many moves at each end. */
const ENDS = 7;

export function working(line: Line, tryOnBoard: (moves: number[]) => void): HTMLElement {
  const { explanation } = line.summary;
  const { remaining, options } = line.summary.solution as SolutionIX;
  const counts = remaining.map((count, kind) =>
    el("li", {}, el("b", {}, grouped(count)), ` with remainder ${kind}`),
  );
  const rows = BRANCHES.map(([code, parity, condition, winner]) => {
    const applies = explanation.some((note) => note.code === code);
    const result = el(
      "td",
      {},
      el("b", { "data-side": winner }, winner),
      " ",
      applies ? span("tag best", "✓ Applies") : "",
    );
    return el(
      "tr",
      { "aria-current": applies },
      el("td", {}, parity),
      el("td", {}, condition),
      result,
    );
  });
  const headers = ["Multiples of 3", "Remainders 1 and 2", "Winner"].map((name) =>
    el("th", { scope: "col" }, name),
  );
  const isRule = (code: string) => code === "empty" || BRANCHES.some(([branch]) => branch === code);
  const firstMoves = options.map((option) =>
    firstMove(line, option, () => tryOnBoard([option.move])),
  );

  const rule = el(
    "div",
    { class: "stack" },
    el("h2", {}, "Only the remainders matter"),
    el("ul", { class: "counts" }, ...counts),
    el(
      "table",
      { "aria-label": "The rule" },
      el("thead", {}, el("tr", {}, ...headers)),
      el("tbody", {}, ...rows),
    ),
    el("p", {}, explanation.find(({ code }) => isRule(code))?.message ?? ""),
  );
  const forced = el(
    "div",
    { class: "stack" },
    el("h2", {}, "Only Alice’s first move is a real choice"),
    el(
      "p",
      { class: "quiet" },
      "After it, just one of the remainders 1 and 2 is ever safe, and a multiple of 3 only passes the turn. " +
        "Wherever the passes come, safe play lasts as long and ends the same way.",
    ),
    ...firstMoves,
  );
  return el("div", { class: "columns" }, rule, forced);
}

function firstMove(
  { opening }: Line,
  option: SolutionIX["options"][number],
  tryIt: () => void,
): HTMLElement {
  const position = { ...opening, moves: [option.move] };
  const rest = bestLine(position);
  const length = rest.length + 1;
  const stop = explain(position).at(-1);
  const breaks = stop?.code === "breaks" || stop?.code === "multiple-of-3";

  const step = (turn: number) => {
    const index = rest[turn - 1] ?? option.move;
    const [kind] = remainders(opening.stones.subarray(index, index + 1));
    const player = turn % 2 === 0 ? "Alice" : "Bob";
    const isFatal = breaks && turn === length - 1;
    const attributes = {
      class: `stone shape-${turn % 4}${isFatal ? " fatal" : ""}`,
      "data-side": player,
    };
    return el(
      "li",
      attributes,
      span("pebble", `${kind}`),
      span("caption", ` ${player}`),
      isFatal ? span("caption", " loses") : "",
    );
  };
  const steps = (from: number, count: number) =>
    Array.from({ length: count }, (_, at) => step(from + at));
  const gap = el("li", { class: "gap notes" }, `… ${counted(length - 2 * ENDS, "move")} …`);
  const sequence =
    length <= 2 * ENDS + 2
      ? steps(0, length)
      : [...steps(0, ENDS), gap, ...steps(length - ENDS, ENDS)];

  const title = el(
    "h3",
    {},
    `Remainder ${option.remainder} first: `,
    el("span", { "data-side": option.winner }, wins(option.winner)),
  );
  return el(
    "section",
    { class: "card padded stack" },
    el(
      "div",
      { class: "bar spread unbroken" },
      title,
      button("Try it", tryIt, { "aria-label": `Try it: remainder ${option.remainder}` }),
    ),
    el("ol", { class: "sequence", "aria-label": "The remainders taken" }, ...sequence),
    el("p", { class: "quiet" }, stop?.message ?? ""),
  );
}
