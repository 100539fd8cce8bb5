// The script of sandbox.html. A worker made here shares the frame's policy and its lack of an
// origin, so it has neither the network nor the page's storage.

/** The bundled `worker.ts`, put here by the build. */
declare const WORKER_SOURCE: string;

addEventListener(
  "message",
  ({ ports, source }) => {
    // Opened any other way than in the page's sandboxed frame, this has an origin and runs nothing.
    if (source !== parent || origin !== "null") return;
    const worker = new Worker(
      URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })),
    );
    worker.postMessage(null, [...ports]);
  },
  { once: true },
);
