// Runs groups of checks side by side, since each spends much of its time on one core or waiting.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { say } from "../shell.js";

/** A browser is many processes, and more load would bring right solutions near their time limit. */
const AT_ONCE = 2;
const LOGS = "target/test-logs";

/** @typedef {{ command: [string, ...string[]], env?: Record<string, string> }} Step */
/** @typedef {{ name: string, steps: Step[] }} Group */

/**
 * Starts the groups in order, and no more once one has failed. Gives a line for each failure.
 * @param {Group[]} groups
 */
export async function runGroups(groups) {
  const waiting = [...groups];
  /** @type {string[]} */
  const failures = [];
  async function work() {
    for (let group = waiting.shift(); group && failures.length === 0; group = waiting.shift()) {
      const start = performance.now();
      const failed = await (groups.length === 1 ? runAloud(group) : runLogged(group));
      const seconds = Math.round((performance.now() - start) / 1000);
      say(`== ${group.name} ${failed ? "FAILED after" : "took"} ${seconds} s`);
      if (failed) failures.push(`Failed in ${group.name}: ${failed.command.join(" ")}`);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return failures;
}

/** @param {Group} group */
function runAloud({ name, steps }) {
  say(`\n== ${name}`);
  return firstToFail(steps, "inherit");
}

/**
 * Prints the group's output in one piece, when it ends.
 * @param {Group} group
 */
async function runLogged({ name, steps }) {
  const path = `${LOGS}/${name}.log`;
  say(`-- ${name} started, writing to ${path}`);
  mkdirSync(LOGS, { recursive: true });
  const log = openSync(path, "w");
  const failed = await firstToFail(steps, log);
  closeSync(log);
  say(`\n== ${name}\n${readFileSync(path, "utf8").trimEnd()}`);
  return failed;
}

/**
 * @param {Step[]} steps
 * @param {number | "inherit"} output
 */
async function firstToFail(steps, output) {
  for (const step of steps) {
    const [program, ...args] = step.command;
    const env = { ...process.env, ...step.env };
    const child = spawn(program, args, { env, stdio: ["ignore", output, output] });
    const [status] = await once(child, "close");
    if (status !== 0) return step;
  }
  return undefined;
}
