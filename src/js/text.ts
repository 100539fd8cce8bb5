import { typedArrayName } from "./arrays.js";
import type { Note } from "./types.js";
import { call, memory, wasm } from "./wasm.js";

/** One row of stones found in a text. */
export interface Case {
  stones: Int32Array;
  /** The line on which the case starts, from 1. */
  line: number;
  /** What was assumed or skipped. Show these to the person who gave the text. */
  notes: Note[];
}

const encoder = new TextEncoder();

/** Room in wasm memory for the next call's input. Past the limit, it throws and allocates nothing. */
function reserve(length: number): Uint8Array {
  // Reserving may grow the memory, so it comes before `memory.buffer` is read.
  const address = wasm.reserveText(length);
  return new Uint8Array(memory.buffer, address, length);
}

function sendBytes(bytes: Uint8Array, argument: string, expected: string): void {
  if (typedArrayName(bytes) !== "Uint8Array") throw wasm.notText(argument, expected, bytes);
  const target = reserve(bytes.length);
  // A detached array is empty, but `set` would throw on it.
  if (bytes.length > 0) target.set(bytes);
}

function send(input: string | Uint8Array): void {
  if (typeof input !== "string") {
    sendBytes(input, "input", "a string or a Uint8Array");
  } else if (encoder.encodeInto(input, reserve(input.length)).read < input.length) {
    // Only ASCII fits in a byte a character.
    encoder.encodeInto(input, reserve(utf8Length(input)));
  }
}

function utf8Length(text: string): number {
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const point = text.codePointAt(i) as number;
    length += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    if (point >= 0x10000) i++;
  }
  return length;
}

/**
 * Reads every case in a text or a file's bytes: a list, code, a problem statement, JSON, CSV and
 * more. What a person could read otherwise gets a note or a `StoneGameError`.
 * @example parseCases("4\n1 2 3 7")[0].notes[0].code // "count-first"
 */
export function parseCases(input: string | Uint8Array): Case[] {
  const fields = call(() => {
    send(input);
    return wasm.parseCases();
  });
  const cases: Case[] = [];
  for (let i = 0; i < fields.length; i += 3) {
    cases.push({ stones: fields[i], line: fields[i + 1], notes: fields[i + 2] });
  }
  return cases;
}

/**
 * Reads the stones of the only case in a text or a file's bytes. This drops the notes on what was
 * assumed, so a program that reads for a person should call `parseCases` and show them.
 * @example parseStones("Input: stoneValue = [1,2,3,7]") // Int32Array [1, 2, 3, 7]
 */
export function parseStones(input: string | Uint8Array): Int32Array {
  return call(() => {
    send(input);
    return wasm.parseStones();
  });
}

/**
 * A file's text as the reader decodes it, without its byte order mark. An error's line and column
 * point into this text. A binary file is refused as `SYNTAX`.
 * @example decodeText(new Uint8Array([0xff, 0xfe, 0x37, 0])) // "7"
 */
export function decodeText(bytes: Uint8Array): string {
  return call(() => {
    sendBytes(bytes, "bytes", "a Uint8Array");
    return wasm.decodeBytes();
  });
}
