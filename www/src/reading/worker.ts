// Reads one large input off the page's thread, and is then thrown away with its memory.

import { asFailure, type Question, type Reading, type ReadingProgress, read } from "./read.js";

/** Well past what the package accepts, so a larger file is refused without being loaded. */
const MOST_LOADED = 2 ** 27;
const SLICE = 2 ** 22;

const post = (message: ReadingProgress | Reading, transfer: Transferable[] = []) =>
  postMessage(message, { transfer });

async function load(file: Blob): Promise<Uint8Array> {
  if (file.size > MOST_LOADED) {
    throw new Error(
      `At ${Math.round(file.size / 1e6)} MB this file is too large to read. Split it into smaller ones.`,
    );
  }
  const bytes = new Uint8Array(file.size);
  for (let at = 0; at < file.size; at += SLICE) {
    post({ status: "reading", stage: "Loading the file", done: at / file.size });
    bytes.set(new Uint8Array(await file.slice(at, at + SLICE).arrayBuffer()), at);
  }
  return bytes;
}

self.onmessage = async ({
  data: { input, question },
}: MessageEvent<{ input: string | Blob; question: Question }>) => {
  try {
    const reading = read(typeof input === "string" ? input : await load(input), question, post);
    post(reading, reading.status === "read" ? [reading.cases.stones.buffer] : []);
  } catch (error) {
    post(asFailure(error));
  }
};
