// The box in which both checks give their result.

import { html, type TemplateResult } from "lit-html";
import { abridged, counted } from "../../ui/words.js";

export type OpenOnBoard = (stones: number[]) => void;
type Detail = string | TemplateResult;

const MOST_SHOWN = 60;

export function report(tone: "good" | "bad" | "plain", title: string, ...details: Detail[]) {
  const parts = details.map((it) => (typeof it === "string" ? html`<p>${it}</p>` : it));
  return html`<div class="notice stack ${tone}"><h3>${title}</h3>${parts}</div>`;
}

/** A problem with what the user gave, as opposed to a fault that the check found. */
export const refusal = (title: string, ...details: Detail[]) =>
  html`<div role="alert">${report("bad", title, ...details)}</div>`;

/** A row, what is known of it, and the way to the board. */
export function counterexample(stones: number[], facts: Record<string, string>, open: OpenOnBoard) {
  const rows = { [counted(stones.length, "stone")]: abridged(stones, MOST_SHOWN), ...facts };
  return html`<dl>${Object.entries(rows).map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>
    <p><button @click=${() => open(stones)}>Open on the board</button></p>`;
}
