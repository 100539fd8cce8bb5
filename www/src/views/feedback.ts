// Under the box: progress, what was read and assumed, and what was wrong.

import { button, byId, type Child, el, setAttributes, setContent, span } from "../dom.js";
import { GAMES } from "../games/index.js";
import type { Failure } from "../reading/read.js";
import type { Line } from "../state/line.js";
import type { Session } from "../state/session.js";
import { capitalised, counted } from "../words.js";

export function mountFeedback(session: Session): void {
  const box = byId<HTMLTextAreaElement>("stones");
  const maxTake = byId<HTMLInputElement>("max-take");
  const errorSlot = byId("input-error");

  byId("cancel").addEventListener("click", () => {
    session.cancelReading();
    box.focus();
  });
  // Unfinished text becomes an error once the user leaves it. The wait lets their click land first.
  for (const field of [box, maxTake]) field.addEventListener("blur", () => setTimeout(draw, 300));
  session.onChange(draw);

  function draw(): void {
    const { reading, setup } = session;
    const failure = reading.status === "failed" ? reading : undefined;
    const field = failure?.argument === "maxTake" ? maxTake : box;
    const hint = failure && !setup.source.file ? hintFor(failure, field) : undefined;
    const error = hint ? undefined : failure;
    // A refused file says nothing about the text in the box.
    const faulty = error && (field === maxTake || !setup.source.file) ? field : undefined;

    for (const each of [box, maxTake])
      setAttributes(each, { "aria-invalid": each === faulty || undefined });
    drawErrors([...session.problems, ...(error ? [sentence(error)] : [])], faulty && error);

    byId("reading").hidden = reading.status !== "reading";
    setAttributes(byId("reading-progress"), {
      value: reading.status === "reading" ? reading.done : undefined,
    });
    const notes = hint ? [[hint]] : notesOn(session);
    setContent(byId("input-notes"), ...notes.map((note) => el("p", {}, ...note)));
  }

  function drawErrors(messages: string[], place: Failure | undefined): void {
    const message = messages.join(" ");
    // An alert that is drawn again is announced again.
    if ((errorSlot.querySelector("[role=alert]")?.textContent ?? "") === message) return;
    const show = place?.line ? [button("Show me", () => select(box, place))] : [];
    const notice = el(
      "div",
      { class: "notice bad bar spread" },
      el("p", { role: "alert" }, message),
      ...show,
    );
    errorSlot.replaceChildren(...(message ? [notice] : []));
  }
}

/** Quiet words in place of an alert, for a field that is empty or still being typed in. */
function hintFor(
  failure: Failure,
  field: HTMLInputElement | HTMLTextAreaElement,
): string | undefined {
  if (!/\S/.test(field.value)) {
    return failure.argument === "maxTake"
      ? "Give a max take, such as 3."
      : "Whole numbers, such as 1, 2, 3, 7.";
  }
  const isUnfinished = failure.isIncomplete && document.activeElement === field;
  return isUnfinished ? `Not finished yet. ${sentence(failure)}` : undefined;
}

const sentence = ({ message }: Failure) => capitalised(message.replace(/^maxTake/, "Max take"));

function notesOn(session: Session): Child[][] {
  const { reading, line, setup } = session;
  if (reading.status === "reading") return [[`${reading.stage}…`]];
  if (reading.status === "cancelled")
    return [["Cancelled. ", button("Read it again", () => session.change({}, "replace"))]];
  if (reading.status !== "read" || !line) return [];
  const { winners, notes, stones } = reading.cases;
  const cases = winners.length > 1 ? ` in ${counted(winners.length, "case")}` : "";
  const assumed = (notes[setup.caseIndex] ?? "").split("\n").filter(Boolean).map(capitalised);
  const remarks = [...assumed, ...maxTakeNotes(line)];
  if (!session.survivesReload)
    remarks.push("The browser would not store this input, so a reload will lose it.");
  return [
    [`${counted(stones.length, "stone")} read${cases}`],
    ...remarks.map((remark) => [span("tag", "Note"), ` ${remark}`]),
  ];
}

function maxTakeNotes({ opening }: Line): string[] {
  const usual = GAMES[opening.game].defaultMaxTake;
  const isUsual = !("maxTake" in opening) || `${opening.maxTake}` === usual;
  return isUsual
    ? []
    : [`This is outside the judge's limits, where the max take is always ${usual}.`];
}

/** Selects the word at the error's place. Its column counts code points. */
function select(box: HTMLTextAreaElement, { line = 1, column = 1 }: Failure): void {
  const text = box.value;
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = text.indexOf("\n", start) + 1;
  for (let passed = 1; passed < column; passed++)
    start += (text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
  const word = /^(?:[^\s,;()[\]{}]+|.?)/su.exec(text.slice(start, start + 60))?.[0] ?? "";
  // Chromium scrolls to the caret only as the box takes the focus.
  box.blur();
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + word.length);
}
