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
  examples.addEventListener("change", () => session.setSource({ text: examples.value }));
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

  let shown: { game?: Game; text?: string } = {};
  session.onChange(() => {
    const { game, source } = session.setup;
    // A file that is refused leaves the user's own text in sight.
    const text = source.file && session.reading.status !== "failed" ? "" : source.text;
    if (game !== shown.game) {
      checkGame(game);
      const options = view().examples.map(({ name, stones }) =>
        el("option", { value: typed(stones) }, name),
      );
      examples.replaceChildren(el("option", { value: "", disabled: "" }, "Examples"), ...options);
    }
    if (text !== shown.text && text !== box.value) box.value = text;
    if (game !== shown.game || text !== shown.text)
      examples.selectedIndex = indexOfExample(examples, text);
    shown = { game, text };
    box.classList.toggle("tall", text.length > 160 || text.split("\n").length > 2);

    box.placeholder = source.file
      ? "Type here to leave the file"
      : "Type or paste stones, or drop a file";
    byId("attachment").hidden = !source.file;
    setContent(byId("attachment-name"), source.file ? `From ${source.file.name}` : "");
    byId("max-take-field").hidden = !view().defaultMaxTake;
    const take = session.setup.maxTake ?? view().defaultMaxTake ?? "";
    if (maxTake.value !== take) maxTake.value = take;
    setContent(byId("rules"), view().rules(session.line ? take.trim() : undefined));
  });
}

/** The list names an example only while it is being used, so that at rest it says what it is. */
function indexOfExample(examples: HTMLSelectElement, text: string): number {
  return document.activeElement === examples && examples.value === text
    ? examples.selectedIndex
    : 0;
}

/** A run of keystrokes is one step for Back. A paste, a pause for other things or a blur ends it. */
function onTyping(field: HTMLElement, session: Session, apply: (step: Step) => void): void {
  let afterLastKey: Session["setup"]["source"] | undefined;
  field.addEventListener("input", (event) => {
    const isPaste = (event as InputEvent).inputType === "insertFromPaste";
    const { source, moves } = session.setup;
    apply(afterLastKey === source && moves.length === 0 && !isPaste ? "replace" : "push");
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
