/**
 * A seeded source of whole numbers from `low` to `high`.
 * @param {number} seed
 * @returns {(low: number, high: number) => number}
 */
export function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  };
}
