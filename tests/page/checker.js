// Drives the "Check my solution" tab.

import { readFileSync } from "node:fs";

export const REPORT = "#code-report";
/** The text of a report that is no longer about the run's progress. */
const FINISHED = /^(?!Checking|Fetching Python|Starting Python)./;

export const submitted = (path) =>
  readFileSync(new URL(`../solutions/submitted/${path}`, import.meta.url), "utf8");

export async function openChecker(site, hash, width) {
  const tab = await site.open(hash, width);
  await tab.click("Check my solution");
  await tab.page.waitForSelector("#code");
  return tab;
}

/** Runs in the browser, and replaces all that is in the editor. */
export function pasteInto(editor, text) {
  editor.focus();
  editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
  const clipboardData = { getData: () => text };
  editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
}

export async function paste(tab, code) {
  await (await tab.page.waitForSelector("#code", { visible: true })).evaluate(pasteInto, code);
}

/** Pastes, runs, and gives the report's text. Python may take long to start on a busy machine. */
export async function run(tab, code) {
  await paste(tab, code);
  await tab.click("Run the check");
  const isFinished = (selector, pattern) =>
    new RegExp(pattern).test(document.querySelector(selector).textContent.trim());
  await tab.page.waitForFunction(
    isFinished,
    { timeout: 150_000, polling: 50 },
    REPORT,
    FINISHED.source,
  );
  return (await tab.texts(REPORT))[0];
}
