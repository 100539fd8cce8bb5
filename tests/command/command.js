// Runs the built command as a user would.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { setUpCompilers } from "../../scripts/setup/compilers.js";

export const BIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
export const SUBMITTED = fileURLToPath(new URL("../solutions/submitted", import.meta.url));

const missing = setUpCompilers();
const NEEDS = { py: "python3", cpp: "g++", cc: "g++", java: "javac", go: "go" };

/** Options for a test of these files. CI never skips: there a missing compiler fails the test. */
export function needing(...files) {
  const lacks = missing.find((name) =>
    files.some((file) => NEEDS[file.split(".").at(-1)] === name),
  );
  return { skip: lacks && !process.env.CI && `NOT RUN: ${lacks} was not found` };
}

export function start(args, { bin = BIN, env, ...options } = {}) {
  const child = spawn(process.execPath, [bin, ...args], {
    ...options,
    env: { ...process.env, ...env },
  });
  const ending = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { child, ended: ending.then(([stdout, stderr, [code]]) => ({ stdout, stderr, code })) };
}

export const command = (args, options) => start(args, options).ended;

/** What `--json` gives, an object for each line. */
export async function results(args, options) {
  const { stdout, stderr } = await command(["check", "--json", ...args], options);
  if (stderr) throw new Error(stderr);
  return stdout.trimEnd().split("\n").map(JSON.parse);
}

/** A temporary folder that holds these files, by name. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "stone-games-test-")));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
process.setMaxListeners(100);
