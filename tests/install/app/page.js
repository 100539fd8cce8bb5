import { job } from "./job.js";

const text = "stoneValue = [1,2,3,7]";
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
// Sent at once: a worker that awaited its wasm would lose this message.
worker.postMessage(text);
worker.onmessage = ({ data }) => {
  document.body.textContent = JSON.stringify({ page: job(text), worker: data });
};
worker.onerror = ({ message }) => {
  document.body.textContent = JSON.stringify({ workerError: message });
};
