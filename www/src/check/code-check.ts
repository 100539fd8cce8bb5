// "Check my solution" for JavaScript.

import { byId, setAttributes } from "../dom.js";
import { GAMES } from "../games/index.js";
import type { Session } from "../state/session.js";
import { messageOf } from "../words.js";
import { describeOutcome } from "./outcome.js";
import { type OpenOnBoard, refusal, report } from "./report.js";
import { runInSandbox } from "./sandbox.js";

/** In localStorage; the value is the code as typed. */
const CODE_KEY = "stone-games:code";

export function mountCodeCheck(session: Session, open: OpenOnBoard): void {
  const box = byId<HTMLTextAreaElement>("code");
  const result = byId("code-report");
  const progress = byId<HTMLProgressElement>("run-progress");
  let running: AbortController | undefined;

  function setRunning(controller: AbortController | undefined, shown?: Node): void {
    running?.abort();
    running = controller;
    if (document.activeElement === byId("stop")) byId("run").focus();
    byId("stop").hidden = progress.hidden = !running;
    setAttributes(progress, { value: undefined });
    result.replaceChildren(shown ?? "");
  }

  async function check(signal: AbortSignal): Promise<HTMLElement> {
    if (box.value.trim() === "")
      return refusal("There is no code to check", "Paste your solution first.");
    const { game } = session.setup;
    const { judge } = GAMES[game];
    const otherNames = Object.values(GAMES)
      .map((view) => view.judge.name)
      .filter((name) => name !== judge.name);
    const job = {
      code: box.value,
      game,
      functionName: judge.name,
      otherNames,
      answers: judge.answers,
    };
    const outcome = await runInSandbox(job, signal, (done) => {
      progress.value = done;
    });
    const alone =
      "expected" in outcome
        ? await runInSandbox({ ...job, alone: outcome }, signal, () => {})
        : undefined;
    return describeOutcome(outcome, judge, alone?.kind === "passed", open);
  }

  byId("run").addEventListener("click", async () => {
    const controller = new AbortController();
    setRunning(controller, report("plain", "Checking…"));
    const shown = await check(controller.signal).catch((error) =>
      refusal("The check could not run", messageOf(error)),
    );
    if (running === controller) setRunning(undefined, shown);
  });
  byId("stop").addEventListener("click", () =>
    setRunning(undefined, report("plain", "Stopped", "The check did not finish.")),
  );

  // A report is about the code as it was when it ran.
  box.addEventListener("input", () => setRunning(undefined));
  keepAcrossReloads(box, () =>
    result.replaceChildren(
      refusal("The browser will not store your code", "A reload will lose it."),
    ),
  );
  session.onGameChange((game) => {
    const { name, parameter } = GAMES[game].judge;
    box.placeholder = `var ${name} = function (${parameter}) {\n  …\n};`;
    setRunning(undefined);
  });
}

function keepAcrossReloads(box: HTMLTextAreaElement, onRefusal: () => void): void {
  try {
    box.value = localStorage.getItem(CODE_KEY) ?? "";
  } catch {
    // Storage is blocked, so nothing was kept; the first keystroke will say so.
  }
  box.addEventListener("input", () => {
    try {
      localStorage.setItem(CODE_KEY, box.value);
    } catch {
      onRefusal();
    }
  });
}
