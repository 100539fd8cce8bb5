// Copies arrays into 32-bit form with no coercion. An entry that is no 32-bit integer becomes a
// value that is neither a stone nor a move, so Rust finds the first bad entry of either kind.

import { call, wasm } from "./wasm.js";

const NOT_INT32 = -(2 ** 31);

/** Unlike `instanceof`, this knows typed arrays from other realms, such as Jest's or a frame's. */
const tagOfTypedArray = Object.getOwnPropertyDescriptor(
  Object.getPrototypeOf(Int8Array.prototype),
  Symbol.toStringTag,
)?.get as (this: unknown) => string | undefined;

export function typedArrayName(value: unknown): string | undefined {
  return tagOfTypedArray.call(value);
}

/** Writes `source[from..to]` to the start of `target`. */
type Copier = (target: Int32Array, source: never, from: number, to: number) => void;

/** How to copy this value, or `undefined` if it is no array of numbers. */
export function copierFor(value: unknown): Copier | undefined {
  if (Array.isArray(value)) return copyPlain;
  const name = typedArrayName(value);
  if (name === "Int32Array") return copyExact;
  if (name === undefined || name.startsWith("Big")) return undefined;
  return name === "Uint32Array" || name.startsWith("Float") ? copyAndCompare : copyExact;
}

/**
 * Most of a call on a plain array is spent here. Eight entries a pass take half the time of one,
 * and the check is written out since a helper is five times slower in Firefox.
 */
function copyPlain(target: Int32Array, source: unknown[], from: number, to: number): void {
  // These change no value. They show the engine small integers, whose sums cannot overflow.
  const refused = NOT_INT32 | 0;
  const start = from & 0xffffff;
  const count = (to - from) & 0xffffff;
  let x: unknown;
  let j = 0;
  for (; j < count - 7; j += 8) {
    const i = start + j;
    x = source[i];
    target[j] = typeof x === "number" && (x | 0) === x ? x : refused;
    x = source[i + 1];
    target[j + 1] = typeof x === "number" && (x | 0) === x ? x : refused;
    x = source[i + 2];
    target[j + 2] = typeof x === "number" && (x | 0) === x ? x : refused;
    x = source[i + 3];
    target[j + 3] = typeof x === "number" && (x | 0) === x ? x : refused;
    x = source[i + 4];
    target[j + 4] = typeof x === "number" && (x | 0) === x ? x : refused;
    x = source[i + 5];
    target[j + 5] = typeof x === "number" && (x | 0) === x ? x : refused;
    x = source[i + 6];
    target[j + 6] = typeof x === "number" && (x | 0) === x ? x : refused;
    x = source[i + 7];
    target[j + 7] = typeof x === "number" && (x | 0) === x ? x : refused;
  }
  for (; j < count; j++) {
    x = source[start + j];
    target[j] = typeof x === "number" && (x | 0) === x ? x : refused;
  }
}

function copyExact(target: Int32Array, source: Int32Array, from: number, to: number): void {
  target.set(to - from === source.length ? source : source.subarray(from, to));
}

function copyAndCompare(target: Int32Array, source: Int32Array, from: number, to: number): void {
  copyExact(target, source, from, to);
  for (let i = from; i < to; i++) if (target[i - from] !== source[i]) target[i - from] = NOT_INT32;
}

/** The first `limit` entries, or `undefined` if the value is no array of numbers. */
export function copyOf(value: unknown, limit = Infinity): Int32Array | undefined {
  const copy = copierFor(value);
  if (!copy) return undefined;
  const target = new Int32Array(Math.min((value as unknown[]).length, limit));
  copy(target, value as never, 0, target.length);
  return target;
}

/** Refuses too many stones before anything is allocated for them. */
export function checkCount(stones: ArrayLike<unknown>): void {
  call(() => wasm.checkCount(stones.length));
}

export function copyOfStones(value: unknown): Int32Array | undefined {
  if (copierFor(value)) checkCount(value as unknown[]);
  return typedArrayName(value) === "Int32Array" ? (value as Int32Array) : copyOf(value);
}

/** Several times quicker than `Array.from`, which goes through an iterator. */
export function toArray(typed: Int32Array | Uint32Array): number[] {
  const plain = new Array<number>(typed.length);
  for (let i = 0; i < typed.length; i++) plain[i] = typed[i] as number;
  return plain;
}
