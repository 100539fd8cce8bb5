// "Check my solution" for other languages: the cases go out as a file, and the answers come back.

import { decodeText, type Game, testCases } from "stone-games";
import { byId, download, pickFile } from "../dom.js";
import { GAMES } from "../games/index.js";
import type { Session } from "../state/session.js";
import { counted, grouped, messageOf } from "../words.js";
import type { Answer } from "./messages.js";
import { counterexample, type OpenOnBoard, refusal, report } from "./report.js";

export function mountOutputCheck(session: Session, open: OpenOnBoard): void {
  const box = byId<HTMLTextAreaElement>("output");
  const result = byId("output-report");
  const show = () => result.replaceChildren(compare(box.value, session.setup.game, open));

  const columns = { cases: "stones", answers: "expected" } as const;
  for (const [name, column] of Object.entries(columns)) {
    byId(`download-${name}`).addEventListener("click", () => {
      const { game } = session.setup;
      const lines = testCases(game).map(({ [column]: value }) =>
        Array.isArray(value) ? `[${value}]\n` : `${value}\n`,
      );
      download(`${name}-${game}.txt`, lines);
    });
  }

  async function openOutput(file: File): Promise<void> {
    try {
      if (file.size > 1e6)
        throw new Error("It is far larger than one answer a line. Is it the file of cases?");
      box.value = decodeText(new Uint8Array(await file.arrayBuffer()));
      show();
    } catch (error) {
      result.replaceChildren(refusal(`${file.name} could not be read`, messageOf(error)));
    }
  }

  byId("compare").addEventListener("click", show);
  pickFile("open-output", "output-file", openOutput);
  box.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openOutput(file);
  });

  box.addEventListener("input", () => result.replaceChildren());
  session.onGameChange((game) => {
    box.placeholder = GAMES[game].judge.answers.join("\n");
    result.replaceChildren();
  });
}

/** In any letter case, quoted or not; C++ prints a bool as 1 or 0. */
function readAnswer(text: string, answers: Answer[]): Answer | undefined {
  const word = text.replace(/^(["'])(.*)\1$/, "$2").toLowerCase();
  return answers.find(
    (answer) =>
      word === `${answer}`.toLowerCase() || (typeof answer === "boolean" && word === `${+answer}`),
  );
}

function compare(output: string, game: Game, open: OpenOnBoard): HTMLElement {
  const { answers } = GAMES[game].judge;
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
      ...counterexample(failed.stones, right, open),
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
    ...counterexample(failed.stones, { "Your answer": `${given[index]}`, ...right }, open),
  );
}
