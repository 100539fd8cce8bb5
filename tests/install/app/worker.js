import { job } from "./job.js";

self.onmessage = ({ data }) => self.postMessage(job(data));
