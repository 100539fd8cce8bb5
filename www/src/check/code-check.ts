// "Check my solution" for JavaScript.

import { byId, setAttributes } from "../dom.js";
import { GAMES } from "../games/index.js";
import type { GameView } from "../games/view.js";
import type { Session } from "../state/session.js";
import { counted, messageOf } from "../words.js";
import type { Outcome } from "./messages.js";
import { counterexample, type OpenOnBoard, refusal, report } from "./report.js";
import { runInSandbox, SECONDS_A_CASE } from "./sandbox.js";

/** In localStorage; the value is the code as typed. */
const CODE_KEY = "stone-games:code";

export function mountCodeCheck(session: Session, open: OpenOnBoard): void {
  const box = byId<HTMLTextAreaElement>("code");
  const result = byId("code-report");
  const progress = byId<HTMLProgressElement>("run-progress");
  let running: AbortController | undefined;
  let shownGame: string | undefined;

  keepAcrossReloads(box, () =>
    result.replaceChildren(
      refusal("The browser will not store your code", "A reload will lose it."),
    ),
  );

  function setRunning(controller: AbortController | undefined, shown?: Node): void {
    running?.abort();
    running = controller;
    if (document.activeElement === byId("stop")) byId("run").focus();
    byId("stop").hidden = progress.hidden = !running;
    setAttributes(progress, { value: undefined });
    result.replaceChildren(shown ?? "");
  }

  async function check(signal: AbortSignal): Promise<HTMLElement> {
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
    return describe(outcome, judge, alone?.kind === "passed", open);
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

  session.onChange(() => {
    if (session.setup.game === shownGame) return;
    shownGame = session.setup.game;
    const { name, parameter } = GAMES[session.setup.game].judge;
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

function describe(
  outcome: Outcome,
  judge: GameView["judge"],
  passesAlone: boolean,
  open: OpenOnBoard,
): HTMLElement {
  switch (outcome.kind) {
    case "passed":
      return report(
        "good",
        `Passed all ${counted(outcome.tests, "case")}`,
        "They run from one stone up to the judge’s full size.",
      );
    case "syntax":
      return refusal("Syntax error", outcome.error);
    case "not-loaded":
      return refusal("Your code threw before it was called", outcome.error);
    case "broken":
      return refusal("The check could not run", outcome.error);
    case "no-function":
      return refusal(
        `No function ${judge.name} was found`,
        outcome.found
          ? `The code has ${outcome.found}. Choose that game at the top of the page.`
          : `Give the function that name, or make it a method of class Solution.`,
      );
    case "timeout": {
      const where = outcome.stones
        ? "on this row: an endless loop, or far too slow"
        : "before it was called: an endless loop?";
      const row = outcome.stones ? counterexample([...outcome.stones], {}, open) : [];
      return report(
        "bad",
        "Time limit exceeded",
        `Your code was stopped after ${SECONDS_A_CASE} seconds ${where}`,
        ...row,
      );
    }
  }
  const theirs: Record<string, string> =
    outcome.kind === "threw" ? { "It threw": outcome.error } : { "Your answer": outcome.actual };
  const row = counterexample(
    outcome.stones,
    { ...theirs, "Right answer": JSON.stringify(outcome.expected) },
    open,
  );
  const title = {
    wrong: "Wrong answer",
    "wrong-type": "Wrong return type",
    threw: "Your code threw an error",
  }[outcome.kind];
  const allowed = judge.answers.map((answer) => JSON.stringify(answer)).join(" or ");
  const remarks = outcome.kind === "wrong-type" ? [`It must return exactly ${allowed}.`] : [];
  if (passesAlone) {
    remarks.push(
      "This row passes when it runs alone, so your code keeps state between calls. Look for a memo or counter outside the function.",
    );
  }
  return report("bad", title, ...remarks, ...row);
}
