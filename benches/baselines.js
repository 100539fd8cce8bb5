// The JavaScript that the package has to beat. None of it checks its input.

/** @typedef {number[] | Int32Array} Row */

const scratch = new Int32Array(4096);

/** @param {number} lead */
const winner = (lead) => (lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie");

/** @type {(zeros: number, ones: number, twos: number) => boolean} */
const aliceWins = (zeros, ones, twos) =>
  zeros % 2 ? Math.abs(ones - twos) > 2 : ones > 0 && twos > 0;

/** @param {Row} stones */
export function tableIII(stones) {
  const n = stones.length;
  const d = new Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) {
    let sum = 0;
    d[i] = -Infinity;
    for (let k = i; k < i + 3 && k < n; k++) {
      sum += stones[k];
      d[i] = Math.max(d[i], sum - d[k + 1]);
    }
  }
  return winner(d[0]);
}

/** @param {Row} stones */
export function loopIII(stones) {
  let [sum, a, b, c] = [0, 0, 0, 0];
  for (let i = stones.length - 1; i >= 0; i--) {
    sum += stones[i];
    const total = sum - Math.min(a, b, c);
    c = b;
    b = a;
    a = total;
  }
  return winner(2 * a - sum);
}

/**
 * Wrapping 32-bit sums and a mask for `min`. Right only while leads fit 31 bits.
 * @param {Row} stones
 */
export function tunedIII(stones) {
  let sum = 0;
  let a = 0;
  let b = 0;
  let older = 0;
  for (let i = stones.length - 1; i >= 0; i--) {
    sum = (sum + stones[i]) | 0;
    const gap = (a - older) | 0;
    const total = (((sum - older) | 0) - (gap & (gap >> 31))) | 0;
    const next = (a - b) | 0;
    older = (b + (next & (next >> 31))) | 0;
    b = a;
    a = total;
  }
  return winner((2 * a - sum) | 0);
}

/**
 * `tunedIII`, unrolled so that the engine's checks on the array come once in eight stones.
 * @type {(stones: Row) => string}
 */
export const unrolledIII = unroll(
  "let sum = 0, a = 0, b = 0, older = 0, gap, total;",
  (stone) => `
    sum = (sum + ${stone}) | 0;
    gap = (a - older) | 0;
    total = (((sum - older) | 0) - (gap & (gap >> 31))) | 0;
    gap = (a - b) | 0;
    older = (b + (gap & (gap >> 31))) | 0;
    b = a;
    a = total;`,
  "winner((2 * a - sum) | 0)",
);

/**
 * For stones too large for `tunedIII`: doubles, with `abs` for `min`.
 * @param {Row} stones
 */
export function tunedWideIII(stones) {
  let sum = 0;
  let a = 0;
  let b = 0;
  let older = 0;
  for (let i = stones.length - 1; i >= 0; i--) {
    sum += stones[i];
    const total = sum - (a + older - Math.abs(a - older)) * 0.5;
    older = (a + b - Math.abs(a - b)) * 0.5;
    b = a;
    a = total;
  }
  return winner(2 * a - sum);
}

/** @param {Row} stones */
export function loopIX(stones) {
  const count = [0, 0, 0];
  for (let i = 0; i < stones.length; i++) count[stones[i] % 3]++;
  return aliceWins(count[0], count[1], count[2]);
}

/**
 * The package's own trick, a lane at a time. Right only for stones that are not negative.
 * @param {Row} stones
 */
export function tunedIX(stones) {
  const n = stones.length;
  let ones = 0;
  let twos = 0;
  for (let i = 0; i < n; i++) {
    const product = Math.imul(stones[i], 0xaaaaaaab);
    ones = (ones + (product >>> 31)) | 0;
    twos = (twos + ((product >>> 30) & 1)) | 0;
  }
  return aliceWins(n - ones - twos, ones, twos);
}

/** @type {(stones: Row) => boolean} */
export const unrolledIX = unroll(
  "let ones = 0, twos = 0, product;",
  (stone) => `
    product = Math.imul(${stone}, 0xaaaaaaab);
    ones = (ones + (product >>> 31)) | 0;
    twos = (twos + ((product >>> 30) & 1)) | 0;`,
  "aliceWins(stones.length - ones - twos, ones, twos)",
);

/**
 * @param {string} start
 * @param {(stone: string, index: string) => string} step
 * @param {string} result
 */
function unroll(start, step, result) {
  const eight = Array.from({ length: 8 }, (_, k) => step(`stones[i - ${k}]`, `i - ${k}`)).join("");
  // The module's address keeps the engine from sharing this code between the module's copies.
  const source = `return (stones) => { // ${import.meta.url}
    ${start}
    let i = stones.length - 1;
    for (; i >= 7; i -= 8) {${eight}}
    for (; i >= 0; i--) {${step("stones[i]", "i")}}
    return ${result};
  }`;
  return new Function("winner", "aliceWins", "scratch", source)(winner, aliceWins, scratch);
}

/** @type {(stones: Row) => void} */
const copyPlain = unroll("", (stone, index) => `scratch[(${index}) & 4095] = ${stone};`, "");

/**
 * The limit for anything that must move the stones first: through a small buffer, unchecked.
 * @param {Row} stones
 */
export function copy(stones) {
  if (Array.isArray(stones)) return copyPlain(stones);
  if (stones.length <= scratch.length) return scratch.set(stones);
  for (let from = 0; from < stones.length; from += scratch.length)
    scratch.set(stones.subarray(from, from + scratch.length));
}
