// Runs one job in a new sandboxed frame, and ends it when it overstays or is stopped.

import type { Heartbeat, Job, RunResult } from "./messages.js";

export const SECONDS_A_CASE = 3;
const SECONDS_TO_START = 20;

/** Rejects when `signal` aborts. */
export async function runInSandbox(
  job: Omit<Job, "packageText">,
  signal: AbortSignal,
  report: (done: number) => void,
): Promise<RunResult> {
  const packageText = await (
    await fetch(new URL("stone-games.js", import.meta.url), { signal })
  ).text();
  const frame = Object.assign(document.createElement("iframe"), {
    sandbox: "allow-scripts",
    src: "sandbox.html",
    title: "Sandbox",
    hidden: true,
  });
  const { port1, port2 } = new MessageChannel();
  let timer: number | undefined;
  try {
    return await new Promise<RunResult>((resolve, reject) => {
      const allow = (seconds: number, otherwise: RunResult) => {
        clearTimeout(timer);
        timer = setTimeout(() => resolve(otherwise), seconds * 1000);
      };
      allow(SECONDS_TO_START, { kind: "broken", error: "The sandbox did not start." });
      signal.throwIfAborted();
      signal.addEventListener("abort", reject);
      port1.onmessage = ({ data }: MessageEvent<Heartbeat | RunResult>) => {
        if (data.kind !== "running") return resolve(data);
        allow(SECONDS_A_CASE, { kind: "timeout", stones: data.stones });
        report(data.done);
      };
      // A frame without an origin can be addressed in no narrower way.
      frame.onload = () => frame.contentWindow?.postMessage({ ...job, packageText }, "*", [port2]);
      document.body.append(frame);
    });
  } finally {
    clearTimeout(timer);
    port1.close();
    // Its worker ends with it.
    frame.remove();
  }
}
