import { checkCount, copierFor } from "./arrays.js";
import type { Stones, Winner } from "./types.js";
import { memory, toError, wasm } from "./wasm.js";

/** In the order of Rust's `Winner`. */
const WINNERS = ["Alice", "Bob", "Tie"] as const;
const CHUNK = wasm.bufferLength();

let buffer = new Int32Array(0);

/** Passes the row through the buffer from its end, and gives the index of the winner. */
function judge(stones: Stones, feed: (length: number, isNew: boolean) => number): number {
  const copy = copierFor(stones);
  if (!copy) throw toError(wasm.notStones(stones));
  const { length } = stones;
  if (length > CHUNK) checkCount(stones);
  // A view is emptied whenever wasm memory grows.
  if (buffer.length === 0) buffer = new Int32Array(memory.buffer, wasm.bufferAddress(), CHUNK);
  let firstBad = -1;
  let answer: number;
  let to = length;
  do {
    const from = Math.max(0, to - CHUNK);
    copy(buffer, stones as never, from, to);
    answer = feed(to - from, to === length);
    if (answer < 0) firstBad = from + ~answer;
    to = from;
  } while (to > 0);
  if (firstBad >= 0) throw toError(wasm.badStone(firstBad, stones[firstBad]));
  return answer;
}

/**
 * Who wins Stone Game III, where a move takes 1 to 3 stones from the front.
 * @example stoneGameIII([1, 2, 3, 7]) // "Bob"
 */
export function stoneGameIII(stones: Stones): Winner {
  return WINNERS[judge(stones, wasm.feedIII)] as Winner;
}

/**
 * Whether Alice wins Stone Game IX, where making the removed stones' sum a multiple of 3 loses.
 * @example stoneGameIX([2, 1]) // true
 */
export function stoneGameIX(stones: Stones): boolean {
  return judge(stones, wasm.feedIX) === 0;
}
