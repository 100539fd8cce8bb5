// A stone, as both boards draw it.

import { setAttributes, span } from "../dom.js";
import type { Line } from "../state/line.js";
import { grouped } from "../words.js";

/** In rem: room for the row's widest value. */
export function stoneSize({ summary }: Line): number {
  const digits = Math.max(`${summary.lowest}`.length, `${summary.highest}`.length);
  return Math.max(4, 1.75 + 0.65 * digits);
}

export interface StoneState {
  index: number;
  /** The index of the move that took it, if one did. */
  turn: number | undefined;
  isPlayable: boolean;
  isBest: boolean;
}

export function paintStone(
  control: HTMLElement,
  line: Line,
  { index, turn, isPlayable, isBest }: StoneState,
): void {
  const value = line.opening.stones[index];
  const taker = turn === undefined ? undefined : line.grades[turn]?.player;
  const place = `, stone ${grouped(index + 1)}${taker ? ", taken by " : " "}`;
  setAttributes(control, {
    class: `stone shape-${index % 4}${isBest ? " is-best" : ""}`,
    "data-side": taker,
    "aria-disabled": !isPlayable,
  });
  control.replaceChildren(
    span("pebble", `${value}`),
    span("unseen", place),
    span("caption", taker ?? (isBest ? "best" : "")),
  );
}
