// What users download, against its budget.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { filesIn } from "./fresh.js";

const BUDGETS = [
  { name: "package", path: "dist/index.js", budget: 80_000 },
  { name: "site", path: "www/dist", budget: 130_000 },
];

/** Sizes are in bytes, each file gzipped by itself as a server would send it. */
export function measureSizes() {
  return BUDGETS.map(({ name, path, budget }) => {
    const size = filesIn(path).reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    const report = `The ${name} is ${(size / 1000).toFixed(1)} KB gzipped, of ${budget / 1000} KB allowed.`;
    return { size, budget, report };
  });
}
