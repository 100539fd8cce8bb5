// "Check my solution" for JavaScript.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { FACTS, GAMES } from "../../facts/index.js";
import { onText } from "../../ui/controls.js";
import { messageOf } from "../../ui/words.js";
import type { Panel } from "../page.js";
import { describeRun } from "./describe-run.js";
import { refusal, report } from "./report.js";
import { runInSandbox } from "./sandbox.js";

/** In localStorage; the value is the code as typed. */
const CODE_KEY = "stone-games:code";

export const codeCheck: Panel = ({ session, redraw, openOnBoard }) => {
  let code = storedCode();
  let result: TemplateResult | undefined;
  let running: AbortController | undefined;
  let done = 0;
  session.onGameChange(() => show(undefined));

  /** Ends the run under way, if there is one. */
  function show(shown: TemplateResult | undefined, next?: AbortController): void {
    running?.abort();
    [result, running, done] = [shown, next, 0];
    redraw();
  }

  async function check(signal: AbortSignal): Promise<TemplateResult> {
    if (code.trim() === "")
      return refusal("There is no code to check", "Paste your solution first.");
    const { game } = session.setup;
    const { judge } = FACTS[game];
    const otherNames = GAMES.filter((it) => it !== game).map((it) => FACTS[it].judge.name);
    const job = { code, game, functionName: judge.name, otherNames, answers: judge.answers };
    const run = await runInSandbox(job, signal, (share) => {
      if (share - done < 0.02) return;
      done = share;
      redraw();
    });
    const alone =
      "expected" in run && (await runInSandbox({ ...job, alone: run }, signal, () => {}));
    return describeRun(run, judge, alone && alone.kind === "passed", openOnBoard);
  }

  async function start(): Promise<void> {
    const controller = new AbortController();
    show(report("plain", "Checking…"), controller);
    const shown = await check(controller.signal).catch((error) =>
      refusal("The check could not run", messageOf(error)),
    );
    if (running === controller) show(shown);
  }

  function edit(text: string): void {
    code = text;
    try {
      localStorage.setItem(CODE_KEY, code);
      // A report is about the code as it was when it ran.
      show(undefined);
    } catch {
      show(refusal("The browser will not store your code", "A reload will lose it."));
    }
  }

  return () => {
    const { name, parameter } = FACTS[session.setup.game].judge;
    return html`
      <h2><label for="code">Your JavaScript solution</label></h2>
      <p class="quiet">Paste it as you would submit it. It runs here, cut off from the network, and only when you press the button.</p>
      <textarea id="code" rows="10" wrap="off" spellcheck="false" autocomplete="off" autocapitalize="off"
        placeholder=${`var ${name} = function (${parameter}) {\n  …\n};`} .value=${live(code)} @input=${onText(edit)}></textarea>
      <div class="bar">
        <button id="run" class="primary" @click=${start}>Run the check</button>
        <button id="stop" ?hidden=${!running} @click=${() => show(report("plain", "Stopped", "The check did not finish."))}>Stop</button>
        <progress id="run-progress" aria-label="Cases run" ?hidden=${!running} value=${done || nothing}></progress>
      </div>
      <div id="code-report" aria-live="polite">${result}</div>`;
  };
};

function storedCode(): string {
  try {
    return localStorage.getItem(CODE_KEY) ?? "";
  } catch {
    // Storage is blocked, so nothing was stored; the first keystroke will say so.
    return "";
  }
}
