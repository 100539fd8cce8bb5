// What came of running the user's code, in words.

import type { TemplateResult } from "lit-html";
import type { GameFacts } from "../../facts/types.js";
import { counted } from "../../ui/words.js";
import type { RunResult } from "./messages.js";
import { counterexample, type OpenOnBoard, refusal, report } from "./report.js";
import { SECONDS_A_CASE } from "./sandbox.js";

export function describeRun(
  run: RunResult,
  judge: GameFacts["judge"],
  passesAlone: boolean,
  open: OpenOnBoard,
): TemplateResult {
  switch (run.kind) {
    case "passed":
      return report(
        "good",
        `Passed all ${counted(run.tests, "case")}`,
        "They run from one stone up to the judge’s full size.",
      );
    case "syntax":
      return refusal(
        "Syntax error",
        run.error,
        "Only plain JavaScript runs here. For TypeScript or any other language, download the cases.",
      );
    case "not-loaded":
      return refusal("Your code threw before it was called", run.error);
    case "broken":
      return refusal("The check could not run", run.error);
    case "no-function":
      return refusal(
        `No function ${judge.name} was found`,
        run.found
          ? `The code has ${run.found}. Choose that game at the top of the page.`
          : `Give the function that name, or make it a method of class Solution.`,
      );
    case "timeout": {
      const where = run.stones
        ? "on this row: an endless loop, or far too slow"
        : "before it was called: an endless loop?";
      const row = run.stones ? counterexample([...run.stones], {}, open) : "";
      return report(
        "bad",
        "Time limit exceeded",
        `Your code was stopped after ${SECONDS_A_CASE} seconds ${where}`,
        ...(row ? [row] : []),
      );
    }
  }
  const theirs: Record<string, string> =
    run.kind === "threw" ? { "It threw": run.error } : { "Your answer": run.actual };
  const row = counterexample(
    run.stones,
    { ...theirs, "Right answer": JSON.stringify(run.expected) },
    open,
  );
  const title = {
    wrong: "Wrong answer",
    "wrong-type": "Wrong return type",
    threw: "Your code threw an error",
  }[run.kind];
  const allowed = judge.answers.map((answer) => JSON.stringify(answer)).join(" or ");
  const remarks = run.kind === "wrong-type" ? [`It must return exactly ${allowed}.`] : [];
  remarks.push(...advice(run.kind === "threw" ? run.error : "", passesAlone));
  return report("bad", title, ...remarks, row);
}

function advice(error: string, passesAlone: boolean): string[] {
  // Such a row is shrunk to the stack's very edge, so passing alone would prove nothing.
  if (/call stack|too much recursion/.test(error)) {
    return [
      "The stack overflowed, so the recursion is too deep for this row. The judge’s stack may be larger, but a loop is safe everywhere.",
    ];
  }
  if (/\b_ is not defined|variable: _/.test(error))
    return ["The judge has lodash as _, but this page does not."];
  if (!passesAlone) return [];
  return [
    "This row passes when it runs alone, so your code keeps state between calls. Look for a memo or counter outside the function.",
  ];
}
