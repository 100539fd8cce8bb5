// Chooses the thread that reads, and makes sure that only the newest request is answered.

import type { Cases } from "./cases.js";
import {
  type Question,
  type ReadingFailure,
  type ReadingProgress,
  type ReadResult,
  read,
  type Verdicts,
} from "./read.js";

export type SolvedCases = Verdicts & { cases: Cases };
export type Reading = ReadingProgress | ReadingFailure | SolvedCases;

/** Input within these is dealt with in a frame or two, whatever it holds. */
const SHORT_TEXT = 4_000;
const FEW_CASES = 500;
const FEW_STONES = 100_000;

let worker: Worker | undefined;
/** So that another game or max take only solves the cases again. */
let lastRead: { source: string | Blob; cases: Cases } | undefined;

export function stopReading(): void {
  worker?.terminate();
  worker = undefined;
}

/** `receive` is called at once, with the result or with the first report of progress. */
export function startReading(
  source: string | Blob,
  question: Question,
  receive: (update: Reading) => void,
): void {
  stopReading();
  if (lastRead?.source !== source) lastRead = undefined;
  const known = lastRead?.cases;

  function finish({ newCases: cases = known, verdicts }: ReadResult): void {
    stopReading();
    lastRead = cases && { source, cases };
    if (verdicts.status === "failed") receive(verdicts);
    else if (cases) receive({ ...verdicts, cases });
  }

  if (typeof source === "string" && source.length <= SHORT_TEXT) {
    finish(read(known ?? source, question));
  } else if (known && known.count <= FEW_CASES && known.stones.length <= FEW_STONES) {
    finish(read(known, question));
  } else {
    const started = new Worker(new URL("reader.js", import.meta.url), { type: "module" });
    worker = started;
    const pass = (update: ReadingProgress | ReadResult) => {
      if (worker !== started) return;
      if (update.status === "done") finish(update);
      else receive(update);
    };
    const message = "The reader could not run. Reload the page and try again.";
    started.onmessage = ({ data }) => pass(data);
    started.onerror = () => pass({ status: "done", verdicts: { status: "failed", message } });
    started.postMessage({ input: known ?? source, question });
    receive({ status: "reading", stage: known ? "Solving" : "Reading the stones" });
  }
}
