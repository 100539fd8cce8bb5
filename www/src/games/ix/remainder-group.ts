import { remainders } from "stone-games";

const CHUNK = 16_384;

/**
 * The stones of a row that have one remainder. Going through millions of stones would stall the
 * page, so the row is searched only as far as the board has asked.
 */
export class RemainderGroup {
  readonly #indexes: number[] = [];
  #searched = 0;

  constructor(
    readonly stones: Int32Array,
    readonly remainder: number,
    readonly count: number,
  ) {}

  /** The index in the row of the stone at this place in the group. */
  indexAt(place: number): number {
    while (this.#indexes.length <= place && this.#searched < this.stones.length) this.#searchOn();
    return this.#indexes[place] ?? 0;
  }

  /** The place in the group of the stone at this index, or -1 if it has another remainder. */
  placeOf(index: number): number {
    while (this.#searched <= index) this.#searchOn();
    return this.#indexes.indexOf(index);
  }

  #searchOn(): void {
    const start = this.#searched;
    const chunk = remainders(this.stones.subarray(start, start + CHUNK));
    for (
      let at = chunk.indexOf(this.remainder);
      at >= 0;
      at = chunk.indexOf(this.remainder, at + 1)
    )
      this.#indexes.push(start + at);
    this.#searched += CHUNK;
  }
}
