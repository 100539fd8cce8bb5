// A stone, as both boards draw it.

import { html, nothing } from "lit-html";
import type { Match } from "../state/match.js";
import { grouped } from "../ui/words.js";

/** In rem: room for the row's widest value. */
export function stoneSize({ summary }: Match): number {
  const digits = Math.max(`${summary.lowest}`.length, `${summary.highest}`.length);
  return Math.max(4, 1.75 + 0.65 * digits);
}

interface StoneState {
  index: number;
  /** The index of the move that took it, if one did. */
  turn: number | undefined;
  isPlayable: boolean;
  isBest: boolean;
}

export function stone(match: Match, { index, turn, isPlayable, isBest }: StoneState) {
  const taker = turn === undefined ? undefined : match.grades[turn]?.player;
  const place = `, stone ${grouped(index + 1)}${taker ? ", taken by " : " "}`;
  return html`<button class="stone shape-${index % 4} ${isBest ? "is-best" : ""}"
    data-side=${taker ?? nothing} aria-disabled=${!isPlayable}><span class="pebble">${match.opening.stones[index]}</span
    ><span class="unseen">${place}</span><span class="caption">${taker ?? (isBest ? "best" : "")}</span></button>`;
}
