// What users download, against its budget.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const SITE = "www/dist";

/** A file that a page names in a tag, or that a minified script imports before it runs. */
const LOADED_AT_ONCE =
  /(?:<(?:script|link)\b[^>]*\b(?:src|href)=|\b(?:from|import)(?="\.))"([^"]+)"/g;

/** The files that the page loads at first. The editor and the language runtimes come on demand. */
export function firstLoad() {
  const files = new Set([join(SITE, "index.html")]);
  for (const file of files) {
    for (const [, name = ""] of readFileSync(file, "utf8").matchAll(LOADED_AT_ONCE)) {
      files.add(join(file, "..", name));
    }
  }
  return [...files];
}

/** Sizes are in bytes, each file gzipped by itself as a server would send it. */
export function measureSizes() {
  return [
    { name: "The package", files: ["dist/index.js"], budget: 100_000 },
    { name: "The page's first load", files: firstLoad(), budget: 150_000 },
  ].map(({ name, files, budget }) => {
    const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    const report = `${name} is ${(size / 1000).toFixed(1)} KB gzipped, of ${budget / 1000} KB allowed.`;
    return { size, budget, report };
  });
}
