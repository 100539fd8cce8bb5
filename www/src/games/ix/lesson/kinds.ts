// The user's stones, sorted by remainder.

import { html } from "lit-html";
import type { Match } from "../../../state/match.js";
import { counted } from "../../../ui/words.js";
import { markedStone } from "./chain.js";

const MOST_STONES = 6;

export function kinds({ opening, summary }: Match<"IX">, remainderAt: Uint8Array) {
  const groups = summary.solution.remaining.map((count, remainder) => {
    const shown = [];
    for (let index = -1; shown.length < Math.min(count, MOST_STONES); ) {
      index = remainderAt.indexOf(remainder, index + 1);
      shown.push(markedStone(opening.stones[index] ?? 0));
    }
    return html`<li><p><b>Remainder ${remainder}:</b> ${counted(count, "stone")}</p>
      <div class="pebbles">${shown}${count > MOST_STONES ? "…" : ""}</div></li>`;
  });
  const onNegatives = "Count up from the multiple of 3 below: -1 is -3 + 2, so its remainder is 2.";
  return html`
    <p>The game only asks whether a sum is a multiple of 3. So all that matters about a stone is its
      <b>remainder when divided by 3</b>, shown here in a small circle: 4, 7 and 10 all play just like 1.
      ${summary.lowest < 0 ? onNegatives : ""}</p>
    <ul class="kinds">${groups}</ul>`;
}
