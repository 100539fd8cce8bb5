// Which stones have each remainder.

import { remainders } from "stone-games";

const CHUNK = 65_536;

/** Sorting millions of stones would stall the page, so this goes only as far as it is asked. */
export class RemainderGroups {
  readonly #stones: Int32Array;
  readonly #groups: { indexes: Int32Array; filled: number }[];
  #sorted = 0;

  constructor(stones: Int32Array, counts: number[]) {
    this.#stones = stones;
    this.#groups = counts.map((count) => ({ indexes: new Int32Array(count), filled: 0 }));
  }

  /** The index in the row of the stone at this place in its group. */
  indexAt(remainder: number, place: number): number {
    const group = this.#groups[remainder];
    while (group && group.filled <= place && this.#sorted < this.#stones.length) this.#sortMore();
    return group?.indexes[place] ?? 0;
  }

  /** The place of a stone in this group, or -1 if it has another remainder. */
  placeOf(remainder: number, index: number): number {
    while (this.#sorted <= index) this.#sortMore();
    const group = this.#groups[remainder];
    return group?.indexes.subarray(0, group.filled).indexOf(index) ?? -1;
  }

  #sortMore(): void {
    const start = this.#sorted;
    const chunk = remainders(this.#stones.subarray(start, start + CHUNK));
    for (let at = 0; at < chunk.length; at++) {
      const group = this.#groups[chunk[at] ?? 0];
      if (group) group.indexes[group.filled++] = start + at;
    }
    this.#sorted += CHUNK;
  }
}
