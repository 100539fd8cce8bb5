// Writes the setup into the browser's history and reads it back, for reload, Back and Forward.

import { readLink } from "./link.js";
import type { Setup, Source } from "./setup.js";
import { loadSource, newSourceKey, storeSource } from "./source-store.js";

/** Format 1 of `history.state`. A number for `source` is its key in `source-store.ts`. */
type Entry = Omit<Setup, "source"> & { version: 1; source: Source | number };

/** A "push" is a step that Back undoes. */
export type HistoryStep = "push" | "replace";

const LONGEST_INLINE = 20_000;

/** Safari refuses more than 100 writes in ten seconds; past 75, they go out twice a second. */
const QUICK_WRITES = 75;
const WINDOW = 10_000;
const SLOW_PACE = 500;

let recentWrites: number[] = [];
let waiting: { step: HistoryStep; entry: Entry; address: string } | undefined;
let timer: number | undefined;
let stored: { source: Source; key: number; done: Promise<void> } | undefined;

/** Settles when the source is safe, and rejects if the browser would not keep it. */
export function saveSetup(
  setup: Setup,
  address: string,
  step: HistoryStep,
): Promise<void> | undefined {
  const { source } = setup;
  if (!source.file && source.text.length <= LONGEST_INLINE) stored = undefined;
  else if (stored?.source !== source) {
    const key = step === "replace" && stored ? stored.key : newSourceKey();
    stored = { source, key, done: storeSource(key, source) };
  }
  const entry: Entry = { ...setup, version: 1, source: stored?.key ?? source };
  waiting = { step: waiting?.step === "push" ? "push" : step, entry, address };
  recentWrites = recentWrites.filter((time) => performance.now() - time < WINDOW);
  if (recentWrites.length < QUICK_WRITES) write();
  else timer ??= setTimeout(write, SLOW_PACE);
  return stored?.done;
}

function write(): void {
  if (waiting) {
    recentWrites.push(performance.now());
    history[`${waiting.step}State`](waiting.entry, "", waiting.address);
  }
  forgetWaiting();
}

function forgetWaiting(): void {
  clearTimeout(timer);
  waiting = timer = undefined;
}

addEventListener("beforeunload", write);

/** The setup of the entry that the browser stands on. */
export async function restoreSetup(): Promise<{ setup: Setup; problems: string[] }> {
  forgetWaiting();
  stored = undefined;
  if (history.state?.version !== 1) return readLink(location.hash);
  const { version: _, source, ...rest } = history.state as Entry;
  if (typeof source !== "number") return { setup: { ...rest, source }, problems: [] };
  const found = await loadSource(source).catch(() => undefined);
  if (!found) {
    const { setup, problems } = readLink(location.hash);
    const gone = ["The browser no longer has this long input. Paste or open it again."];
    return { setup, problems: problems.length > 0 ? gone : [] };
  }
  stored = { source: found, key: source, done: Promise.resolve() };
  return { setup: { ...rest, source: found }, problems: [] };
}
