// Skips a build step whose inputs and outputs are as it left them.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

/**
 * @param {string} path a file or a folder
 * @returns {string[]}
 */
export function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * Empties the `output` folder and calls `make`, unless nothing has changed.
 * @param {string} output
 * @param {string[]} inputs files and folders
 * @param {() => void | Promise<void>} make
 */
export async function unlessFresh(output, inputs, make) {
  const sources = [...inputs, "scripts/build", "package-lock.json"]
    .flatMap(filesIn)
    .filter((file) => !file.startsWith(join(output, "/")));
  const stamp = join("target/stamps", output.replaceAll("/", "-"));
  const before = digest(sources);
  const state = () => before + digest(filesIn(output));
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === state()) return;
  rmSync(output, { recursive: true, force: true });
  mkdirSync(output, { recursive: true });
  await make();
  mkdirSync("target/stamps", { recursive: true });
  writeFileSync(stamp, state());
}

/** @param {string[]} files */
function digest(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}
