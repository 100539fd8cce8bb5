// A game of IX drawn move by move, with the running sum under each stone.

import { html } from "lit-html";
import { bestLine, explain, remainders, solve } from "stone-games";
import type { Opening } from "../../../facts/types.js";
import { skippedMoves } from "../../lesson-parts.js";
import { firstOfEachKind, markedStone, remainderBadge } from "./stones.js";

/** A longer game shows only some moves at each end. */
const MOST_DRAWN = 14;
const [FIRST_DRAWN, LAST_DRAWN] = [9, 3];
/**
 * Only this many stones of each remainder are played out, since the row may be huge. That is enough
 * for the first moves of any game, but a longer game is drawn without its end.
 */
const MOST_PLAYED = 1000;

/** Perfect play after the stone at index `first`, and the package's words on how it ends. */
export function chain(opening: Opening<"IX">, first: number) {
  const position = { ...opening, moves: [first] };
  const length = 1 + solve(position).movesLeft;
  const ending = explain(position).at(-1);
  const endsInMultiple = ending?.code === "breaks" || ending?.code === "multiple-of-3";
  const safeCount = endsInMultiple ? length - 1 : length;

  const stones = firstOfEachKind(opening.stones, MOST_PLAYED).flat();
  const moves = lineWithPassesLast(stones, stones.indexOf(opening.stones[first] ?? 0));
  const items = (from: number, to: number) =>
    moves.slice(from, to).map((move, at) => {
      const { toMove, sum } = solve({ game: "IX", stones, moves: moves.slice(0, from + at) });
      const [value, loses] = [stones[move] ?? 0, from + at === safeCount];
      return html`<li class="move ${loses ? "fatal" : ""}" data-side=${toMove}>
        <span class="caption">${toMove}${loses ? " loses" : ""}</span> ${markedStone(value)}
        <span class="sum">sum ${sum + value}${remainderBadge(sum + value)}</span></li>`;
    });
  const resumesAt = length <= MOST_PLAYED ? length - LAST_DRAWN : length;
  const drawn =
    length <= MOST_DRAWN
      ? items(0, length)
      : [items(0, FIRST_DRAWN), skippedMoves(resumesAt - FIRST_DRAWN), items(resumesAt, length)];
  return html`<ol class="moves chain">${drawn}</ol><p class="ending">${ending?.message}</p>`;
}

/**
 * The package's line takes the multiples of 3 early, where they hide the chain's pattern. They are
 * as good at any time, so this keeps them until no other stone is safe.
 */
function lineWithPassesLast(stones: number[], first: number): number[] {
  const rest = bestLine({ game: "IX", stones, moves: [first] });
  const ending = explain({ game: "IX", stones, moves: [first] }).at(-1);
  const losingMove = ending?.code === "breaks" ? rest.splice(-1) : [];
  const remainderAt = remainders(stones);
  const passes = rest.filter((move) => remainderAt[move] === 0);
  return [first, ...rest.filter((move) => remainderAt[move] !== 0), ...passes, ...losingMove];
}
