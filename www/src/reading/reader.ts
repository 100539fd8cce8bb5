// Chooses the thread that reads, and makes sure that only the newest request is answered.

import { type Question, type Reading, type ReadingProgress, read } from "./read.js";

/** Text this short is read within a frame or two, whatever it holds. */
const SHORT_TEXT = 4_000;

let worker: Worker | undefined;

export function stopReading(): void {
  worker?.terminate();
  worker = undefined;
}

/** `receive` is called at once, with the result or with the first report of progress. */
export function startReading(
  input: string | Blob,
  question: Question,
  receive: (update: ReadingProgress | Reading) => void,
): void {
  stopReading();
  if (typeof input === "string" && input.length <= SHORT_TEXT) {
    receive(read(input, question));
    return;
  }
  const started = new Worker(new URL("reader.js", import.meta.url), { type: "module" });
  worker = started;
  const pass = (update: ReadingProgress | Reading) => {
    if (worker !== started) return;
    if (update.status !== "reading") stopReading();
    receive(update);
  };
  started.onmessage = ({ data }) => pass(data);
  started.onerror = () =>
    pass({ status: "failed", message: "The reader could not run. Reload the page and try again." });
  started.postMessage({ input, question });
  pass({ status: "reading", stage: "Reading the stones" });
}
