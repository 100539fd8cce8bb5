// The ways in: the choice of game, the text box, examples, random rows and files.

import type { Game } from "stone-games";
import { byId, el, pickFile, radios, setContent, span } from "../dom.js";
import { GAMES } from "../games/index.js";
import type { Step } from "../state/history.js";
import { BOX_LIMIT, type Session } from "../state/session.js";
import { typed } from "../words.js";

export function mountInput(session: Session): void {
  const box = byId<HTMLTextAreaElement>("stones");
  const maxTake = byId<HTMLInputElement>("max-take");
  const examples = byId<HTMLSelectElement>("examples");
  const view = () => GAMES[session.setup.game];

  const choices = Object.entries(GAMES).map(([game, { tagline }]): [Game, ...Node[]] => [
    game as Game,
    el("b", {}, game),
    span("tagline", ` ${tagline}`),
  ]);
  const checkGame = radios(byId("games"), choices, (game) => session.setGame(game));

  onTyping(box, session, (step) => session.setSource({ text: box.value }, step));
  onTyping(maxTake, session, (step) => {
    session.change(
      { maxTake: maxTake.value === view().defaultMaxTake ? undefined : maxTake.value },
      step,
    );
  });
  examples.addEventListener("change", () =>
    session.change({ source: { text: examples.value }, caseIndex: 0, maxTake: undefined }),
  );
  examples.addEventListener("blur", () => {
    examples.selectedIndex = 0;
  });
  byId("random").addEventListener("click", () => {
    const between = (low: number, high: number) =>
      low + Math.floor(Math.random() * (high - low + 1));
    const stones = Array.from({ length: between(6, 12) }, () => between(...view().randomRange));
    session.setSource({ text: typed(stones) });
  });
  mountFiles(session, box);

  session.onGameChange((game) => {
    checkGame(game);
    const options = view().examples.map(({ name, stones }) =>
      el("option", { value: typed(stones) }, name),
    );
    examples.replaceChildren(el("option", { value: "", disabled: "" }, "Examples"), ...options);
    examples.selectedIndex = 0;
  });

  let shownText: string | undefined;
  session.onChange(() => {
    const { source } = session.setup;
    // A file that is refused leaves the user's own text in sight.
    const isRefused = session.reading.status === "failed" && !session.reading.argument;
    const text = source.file && !isRefused ? "" : source.text;
    if (text !== shownText) {
      shownText = text;
      if (text !== box.value) box.value = text;
      examples.selectedIndex = indexOfExample(examples, text);
      fit(box, text);
    }

    box.placeholder = source.file
      ? "Type here to leave the file"
      : "Type or paste stones, or drop a file";
    byId("attachment").hidden = !source.file;
    setContent(
      byId("attachment-name"),
      source.file ? `${isRefused ? "Could not read" : "From"} ${source.file.name}` : "",
    );
    byId("max-take-field").hidden = !view().defaultMaxTake;
    const take = session.setup.maxTake ?? view().defaultMaxTake ?? "";
    if (maxTake.value !== take) maxTake.value = take;
    setContent(byId("rules"), view().rules(session.line ? `${Number(take)}` : undefined));
  });
}

/** Measuring a long text would lay it all out, and it overflows for certain. */
function fit(box: HTMLTextAreaElement, text: string): void {
  const isLong = text.length > 1000;
  box.classList.toggle("tall", isLong);
  if (!isLong && box.scrollHeight > box.clientHeight + 4) box.classList.add("tall");
}

/** The list names an example only while it is being used, so that at rest it says what it is. */
function indexOfExample(examples: HTMLSelectElement, text: string): number {
  return document.activeElement === examples && examples.value === text
    ? examples.selectedIndex
    : 0;
}

/** A run of keystrokes is one step for Back. A paste or leaving the field ends it. */
function onTyping(field: HTMLElement, session: Session, apply: (step: Step) => void): void {
  let afterLastKey: Session["setup"]["source"] | undefined;
  field.addEventListener("input", (event) => {
    const isPaste = (event as InputEvent).inputType === "insertFromPaste";
    apply(afterLastKey === session.setup.source && !isPaste ? "replace" : "push");
    afterLastKey = session.setup.source;
  });
  for (const [target, type] of [
    [field, "blur"],
    [window, "popstate"],
  ] as const) {
    target.addEventListener(type, () => {
      afterLastKey = undefined;
    });
  }
}

function mountFiles(session: Session, box: HTMLTextAreaElement): void {
  pickFile("open-file", "file", (file) => session.openFile(file));
  byId("remove-file").addEventListener("click", () => {
    session.setSource({ text: session.setup.source.text });
    box.focus();
  });
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // Spreadsheets put a picture of the cells beside their text.
    const pastedFile = text === "" ? event.clipboardData?.files[0] : undefined;
    const file = text.length > BOX_LIMIT ? new File([text], "the clipboard") : pastedFile;
    if (!file) return;
    event.preventDefault();
    session.openFile(file);
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    box.classList.add("drop-target");
  });
  addEventListener("dragleave", () => box.classList.remove("drop-target"));
  addEventListener("drop", (event) => {
    box.classList.remove("drop-target");
    const file = event.dataTransfer?.files[0];
    // A file dropped on the checker's box is that box's.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    session.openFile(file);
  });
}
