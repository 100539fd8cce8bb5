// In a browser: how long Python takes to start, and then to check a right solution.

import { readFileSync } from "node:fs";
import { serve } from "../scripts/serve.js";
import { median } from "./race.js";
import { figure } from "./table.js";

export const PYTHON_HEADERS = ["Browser", "Start", "Check a table (target 10)", "Check @cache"];

const SOLUTIONS = ["tests/solutions/solution.py", "tests/solutions/submitted/plain/iii-cache.py"];
const RUNS = 3;

/** Runs in the page. The start includes fetching from loopback, but no real download. */
async function timeCheck() {
  const report = /** @type {HTMLElement} */ (document.getElementById("code-report"));
  const text = () => report.textContent.trim();
  /** @param {RegExp} pattern */
  async function until(pattern) {
    while (!pattern.test(text())) await new Promise((resume) => setTimeout(resume, 10));
    return performance.now() / 1000;
  }
  document.getElementById("run")?.click();
  const pressed = performance.now() / 1000;
  await until(/^(?!Checking|Fetching)/);
  const started = await until(/^(?!Starting)/);
  const finished = await until(/^(?!Checking)/);
  if (!text().startsWith("Passed")) throw new Error(text());
  return { start: started - pressed, check: finished - started };
}

/** @param {import("./page.js").Browser} browser */
export async function measurePython(browser) {
  const { server, url } = await serve("www/dist");
  const [starts, checks] = /** @type {number[][]} */ ([[], []]);
  for (const path of SOLUTIONS) {
    const page = await browser.newPage();
    await page.goto(url);
    const draft = JSON.stringify({ code: readFileSync(path, "utf8") });
    await page.evaluate((text) => sessionStorage.setItem("stone-games:draft:III", text), draft);
    await page.click("#check-tab");
    await page.waitForSelector("#run");
    const runs = [];
    while (runs.length < RUNS) runs.push(await page.evaluate(timeCheck));
    starts.push(...runs.map(({ start }) => start));
    checks.push(median(runs.map(({ check }) => check)));
    await page.close();
  }
  server.close();
  return [median(starts), ...checks].map(figure);
}
