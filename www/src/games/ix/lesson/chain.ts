// A game of IX drawn move by move, with the running sum under each stone.

import { html } from "lit-html";
import { bestLine, explain, remainders, type SolutionIX, solve } from "stone-games";
import type { Opening } from "../../../facts/types.js";
import { skippedMoves } from "../../lesson-parts.js";

/** A longer game shows its first moves and its last. */
const MOST_MOVES = 12;

function badge(value: number) {
  // A sum may be larger than any stone that the package takes.
  const [remainder] = remainders([value % 3]);
  return html`<span class="unseen">, remainder </span><span class="badge">${remainder}</span>`;
}

export const markedStone = (value: number) =>
  html`<span class="pebble">${value}${badge(value)}</span> `;

/** Perfect play after the stone at index `first`, and the package's words on how it ends. */
export function chain(opening: Opening<"IX">, first: number) {
  const position = { ...opening, moves: [first] };
  const ending = explain(position).at(-1);
  const endsInMultiple = ending?.code === "breaks" || ending?.code === "multiple-of-3";
  const moves = [first].concat(bestLine(position));
  const safeCount = endsInMultiple ? moves.length - 1 : moves.length;
  movePassesLast(moves, safeCount, remainders(opening.stones));

  const valueAt = (turn: number) => opening.stones[moves[turn] ?? 0] ?? 0;
  const item = (turn: number, { toMove, sum }: SolutionIX) => {
    const [value, loses] = [valueAt(turn), turn === safeCount];
    return html`<li class="move ${loses ? "fatal" : ""}" data-side=${toMove}>
      <span class="caption">${toMove}${loses ? " loses" : ""}</span> ${markedStone(value)}
      <span class="sum">sum ${sum + value}${badge(sum + value)}</span></li>`;
  };
  // For the first moves, only the stones in sight are played: the row may be huge.
  const headLength = moves.length <= MOST_MOVES ? moves.length : MOST_MOVES - 3;
  const turns = Array.from({ length: headLength }, (_, turn) => turn);
  const inSight = { ...opening, stones: turns.map(valueAt) };
  const items: unknown[] = turns.map((turn) =>
    item(turn, solve({ ...inSight, moves: turns.slice(0, turn) })),
  );
  if (headLength < moves.length) {
    const beforeLast = solve({ ...opening, moves: moves.slice(0, -1) });
    items.push(skippedMoves(moves.length - headLength - 1), item(moves.length - 1, beforeLast));
  }
  return html`<ol class="moves chain">${items}</ol><p class="ending">${ending?.message}</p>`;
}

/**
 * The package's line takes the multiples of 3 early, where they hide the chain's pattern. They are
 * as good at any time, so this puts them after the other safe moves.
 */
function movePassesLast(moves: number[], safeCount: number, remainderAt: Uint8Array): void {
  const passes: number[] = [];
  let placed = 0;
  for (let turn = 0; turn < safeCount; turn++) {
    const move = moves[turn] as number;
    if (remainderAt[move] === 0) passes.push(move);
    else moves[placed++] = move;
  }
  for (const pass of passes) moves[placed++] = pass;
}
