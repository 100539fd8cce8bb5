// "Check my solution" for other languages: the cases go out as a file, and the answers come back.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { decodeText, type Game, testCases } from "stone-games";
import { FACTS } from "../../facts/index.js";
import { download, filePicker, onText } from "../../ui/controls.js";
import { counted, grouped, messageOf } from "../../ui/words.js";
import type { Panel } from "../page.js";
import type { Answer } from "./messages.js";
import { counterexample, type OpenOnBoard, refusal, report } from "./report.js";

export const outputCheck: Panel = ({ session, redraw, openOnBoard }) => {
  let output = "";
  let result: TemplateResult | undefined;
  session.onGameChange(() => show(undefined));

  function show(shown: TemplateResult | undefined, text = output): void {
    [result, output] = [shown, text];
    redraw();
  }
  const check = (text: string) => show(compare(text, session.setup.game, openOnBoard), text);

  function downloadColumn(name: string, column: "stones" | "expected"): void {
    const { game } = session.setup;
    const lines = testCases(game).map(({ [column]: value }) =>
      Array.isArray(value) ? `[${value}]\n` : `${value}\n`,
    );
    download(`${name}-${game}.txt`, lines);
  }

  async function openOutput(file: File): Promise<void> {
    try {
      if (file.size > 1e6)
        throw new Error("It is far larger than one answer a line. Is it the file of cases?");
      check(decodeText(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      show(refusal(`${file.name} could not be read`, messageOf(error)));
    }
  }

  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openOutput(file);
  }

  return () => html`
    <h2>C++, Java, Python and the rest</h2>
    <p class="quiet">Run your program on the cases, one list a line, and have it print one answer a line.</p>
    <div class="bar">
      <button id="download-cases" @click=${() => downloadColumn("cases", "stones")}>Download cases</button>
      <button id="download-answers" @click=${() => downloadColumn("answers", "expected")}>Download answers</button>
    </div>
    <label for="output" class="heading">Your program’s output</label>
    <textarea id="output" rows="5" spellcheck="false" autocomplete="off" autocapitalize="off"
      placeholder=${FACTS[session.setup.game].judge.answers.join("\n")} .value=${live(output)}
      @input=${onText((text) => show(undefined, text))} @drop=${onDrop}></textarea>
    <div class="bar">
      <button id="compare" class="primary" @click=${() => check(output)}>Compare</button>
      ${filePicker("Open output", "open-output", "output-file", openOutput)}
    </div>
    <div id="output-report" aria-live="polite">${result}</div>`;
};

/** In any letter case, quoted or not; C++ prints a bool as 1 or 0. */
function readAnswer(text: string, answers: Answer[]): Answer | undefined {
  const word = text.replace(/^(["'])(.*)\1$/, "$2").toLowerCase();
  return answers.find(
    (answer) =>
      word === `${answer}`.toLowerCase() || (typeof answer === "boolean" && word === `${+answer}`),
  );
}

function compare(output: string, game: Game, open: OpenOnBoard): TemplateResult {
  const { answers } = FACTS[game].judge;
  const given: Answer[] = [];
  for (const [index, line] of output.split("\n").entries()) {
    const text = line.trim();
    const answer = readAnswer(text, answers);
    if (answer !== undefined) given.push(answer);
    else if (text !== "") {
      const advice = `“${text.slice(0, 40)}” is not ${answers.join(" or ")}. Print one answer a line, and nothing else.`;
      return refusal(`Line ${grouped(index + 1)} is no answer`, advice);
    }
  }
  const cases = testCases(game);
  const tally = `The output has ${counted(given.length, "answer")} for ${counted(cases.length, "case")}.`;
  if (given.length === 0)
    return refusal("There is no output to compare", "Paste or open what your program printed.");
  if (given.length > cases.length)
    return refusal("Too many answers", `${tally} Download the cases again, for this game.`);

  // The cases run from the shortest, so the first that differs is the shortest.
  const index = cases.findIndex(({ expected }, at) => given[at] !== expected);
  const failed = cases[index];
  if (!failed) return report("good", `All ${counted(cases.length, "answer")} are right`);
  const right = { "Right answer": `${failed.expected}` };
  if (index === given.length) {
    const advice = `${tally} Those are right, so your program may have crashed on the next case:`;
    return report(
      "bad",
      "The output stops early",
      advice,
      counterexample(failed.stones, right, open),
    );
  }
  const wrong = given.filter((answer, at) => answer !== cases[at]?.expected).length;
  const missing =
    given.length < cases.length ? `${tally} If lines are missing, the rest are out of step. ` : "";
  const summary = `${missing}${grouped(wrong)} of ${counted(given.length, "answer")} ${wrong === 1 ? "differs" : "differ"}. The shortest such case is on line ${grouped(index + 1)}:`;
  return report(
    "bad",
    "Wrong answer",
    summary,
    counterexample(failed.stones, { "Your answer": `${given[index]}`, ...right }, open),
  );
}
