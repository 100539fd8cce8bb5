// The user's stones, sorted by remainder.

import { html } from "lit-html";
import type { Match } from "../../../state/match.js";
import { counted } from "../../../ui/words.js";
import { firstOfEachKind, markedStone } from "./stones.js";

const MOST_STONES = 7;

export function kinds({ opening, summary }: Match<"IX">) {
  const groups = firstOfEachKind(opening.stones, MOST_STONES).map((values, remainder) => {
    const count = summary.solution.remaining[remainder] ?? 0;
    return html`<li><p><b>Remainder ${remainder}:</b> ${counted(count, "stone")}</p>
      <div class="pebbles">${values.map(markedStone)}${count > values.length ? "…" : ""}</div></li>`;
  });
  const onNegatives =
    "For a negative stone, count up from the multiple of 3 below it: -1 is -3 + 2, so its remainder is 2.";
  return html`
    <p>The game only asks whether a sum is a multiple of 3. So all that matters about a stone is its
      <b>remainder when divided by 3</b>, shown here in a small circle: 4, 7 and 10 all play just like 1.
      ${summary.lowest < 0 ? onNegatives : ""}</p>
    <ul class="kinds">${groups}</ul>`;
}
