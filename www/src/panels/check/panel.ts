// The "Check my solution" tab.

import { html } from "lit-html";
import type { Panel } from "../page.js";
import { codeCheck } from "./code-check.js";
import { outputCheck } from "./output-check.js";

export const checkPanel: Panel = (page) => {
  const [code, output] = [codeCheck(page), outputCheck(page)];
  return () => html`<div class="columns">
    <div class="stack" data-focus-fallback="run">${code()}</div>
    <div class="stack">${output()}</div>
  </div>`;
};
