// The box in which both checks give their result.

import { button, type Child, el } from "../dom.js";
import { counted, listed } from "../words.js";

export type OpenOnBoard = (stones: number[]) => void;

const MOST_SHOWN = 60;

export function report(
  tone: "good" | "bad" | "plain",
  title: string,
  ...details: Child[]
): HTMLElement {
  const parts = details.map((detail) =>
    typeof detail === "string" ? el("p", {}, detail) : detail,
  );
  return el("div", { class: `notice stack ${tone}` }, el("h3", {}, title), ...parts);
}

/** A problem with what the user gave, as opposed to a fault that the check found. */
export function refusal(title: string, ...details: Child[]): HTMLElement {
  return el("div", { role: "alert" }, report("bad", title, ...details));
}

/** A row, what is known of it, and the way to the board. */
export function counterexample(
  stones: number[],
  facts: Record<string, string>,
  open: OpenOnBoard,
): Node[] {
  const rows = Object.entries({
    [counted(stones.length, "stone")]: listed(stones, MOST_SHOWN),
    ...facts,
  });
  const list = el(
    "dl",
    {},
    ...rows.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]),
  );
  return [
    list,
    el(
      "p",
      {},
      button("Open on the board", () => open(stones)),
    ),
  ];
}
