// The ways in: the choice of game, the text box, examples, random rows and files.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { FACTS, GAMES } from "../facts/index.js";
import type { HistoryStep } from "../state/history.js";
import { BOX_LIMIT } from "../state/session.js";
import type { Source } from "../state/setup.js";
import { filePicker, onText, radio } from "../ui/controls.js";
import { asBoxText } from "../ui/words.js";
import { feedback, troubleOf } from "./feedback.js";
import type { Page, Panel } from "./page.js";

export function gameChoice({ session }: Page) {
  const choices = GAMES.map(
    (
      game,
    ) => html`<label>${radio("games", game, game === session.setup.game, () => session.setGame(game))}<b
      >${game}</b> <span class="tagline">${FACTS[game].tagline}</span></label>`,
  );
  return html`<fieldset id="games" class="segments"><legend class="unseen">Game</legend>${choices}</fieldset>`;
}

export function rules({ session: { setup, match } }: Page) {
  const maxTake = match && setup.maxTake && `${Number(setup.maxTake)}`;
  return html`<p id="rules" class="quiet">${FACTS[setup.game].rules(maxTake)}</p>`;
}

export const inputPanel: Panel = (page) => {
  const { session } = page;
  const facts = () => FACTS[session.setup.game];
  let box: HTMLTextAreaElement | undefined;
  let textInBox: string | undefined;
  /** A run of keystrokes is one step for Back. A paste or leaving the field ends it. */
  let sourceAfterLastKey: Source | undefined;

  const onTyping = (apply: (text: string, step: HistoryStep) => void) =>
    onText((text, { inputType }) => {
      const goesOn = sourceAfterLastKey === session.setup.source && inputType !== "insertFromPaste";
      apply(text, goesOn ? "replace" : "push");
      sourceAfterLastKey = session.setup.source;
    });
  const onStones = onTyping((text, step) => session.setSource({ text }, step));
  const onMaxTake = onTyping((text, step) =>
    session.change({ maxTake: text === facts().defaultMaxTake ? undefined : text }, step),
  );
  const onExample = onText((text) =>
    session.change({ source: { text }, caseIndex: 0, maxTake: undefined }),
  );

  function onLeavingField(): void {
    sourceAfterLastKey = undefined;
    // Unfinished text becomes an error once the user leaves it. The wait lets their click land first.
    setTimeout(page.redraw, 300);
  }

  function randomRow(): void {
    const between = (low: number, high: number) =>
      low + Math.floor(Math.random() * (high - low + 1));
    const stones = Array.from({ length: between(6, 12) }, () => between(...facts().randomRange));
    session.setSource({ text: asBoxText(stones) });
  }

  /** Reading or measuring a long text is slow, so the box is touched only when its text changes. */
  const showText = (text: string) => (element: Element | undefined) => {
    if (!(element instanceof HTMLTextAreaElement) || text === textInBox) return;
    [box, textInBox] = [element, text];
    if (box.value !== text) box.value = text;
    box.classList.toggle("tall", text.length > 1000);
    if (text.length <= 1000 && box.scrollHeight > box.clientHeight + 4) box.classList.add("tall");
  };

  acceptDroppedFiles(page, (isOver) => box?.classList.toggle("drop-target", isOver));

  return () => {
    const { reading, setup } = session;
    const { file } = setup.source;
    const { examples, defaultMaxTake } = facts();
    // A file that is refused leaves the user's own text in sight.
    const isRefused = reading.status === "failed" && !reading.argument;
    const text = file && !isRefused ? "" : setup.source.text;
    const invalid = (id: string) => troubleOf(page).field === id || nothing;
    // The list names an example only while it is being used, so that at rest it says what it is.
    const named = examples.find(
      ({ stones }) => document.activeElement?.id === "examples" && asBoxText(stones) === text,
    );
    return html`<div class="entry" data-focus-fallback="stones" @focusout=${onLeavingField}>
      <label for="stones" class="heading">Stones</label>
      <textarea id="stones" rows="2" spellcheck="false" autocomplete="off" autocapitalize="off"
        aria-describedby="input-error input-notes" aria-invalid=${invalid("stones")}
        placeholder=${file ? "Type here to leave the file" : "Type or paste stones, or drop a file"}
        ${ref(showText(text))} @input=${onStones} @paste=${(event: ClipboardEvent) => onPaste(page, event)}></textarea>
      <p id="attachment" class="bar" ?hidden=${!file}>
        <span id="attachment-name">${isRefused ? "Could not read" : "From"} ${file?.name}</span>
        <button id="remove-file" @click=${() => session.setSource({ text: setup.source.text })}>Remove file</button>
      </p>
      ${feedback(page, box)}
      <div class="bar tools">
        <select id="examples" aria-label="Examples" @change=${onExample}>
          <option value="" disabled .selected=${live(!named)}>Examples</option>
          ${examples.map((it) => html`<option value=${asBoxText(it.stones)} .selected=${live(it === named)}>${it.name}</option>`)}
        </select>
        <button id="random" @click=${randomRow}>Random</button>
        ${filePicker("Open file", "open-file", "file", (chosen) => session.openFile(chosen))}
        <label id="max-take-field" class="field" ?hidden=${!defaultMaxTake}>Max take
          <input id="max-take" inputmode="numeric" autocomplete="off" aria-invalid=${invalid("max-take")}
            .value=${live(setup.maxTake ?? defaultMaxTake ?? "")} @input=${onMaxTake}></label>
      </div>
    </div>`;
  };
};

function onPaste({ session }: Page, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  // Spreadsheets put a picture of the cells beside their text.
  const pastedFile = text === "" ? event.clipboardData?.files[0] : undefined;
  const file = text.length > BOX_LIMIT ? new File([text], "the clipboard") : pastedFile;
  if (!file) return;
  event.preventDefault();
  session.openFile(file);
}

function acceptDroppedFiles({ session }: Page, highlight: (isOver: boolean) => void): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    highlight(false);
    const file = event.dataTransfer?.files[0];
    // A file dropped on the checker's box is that box's.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    session.openFile(file);
  });
}
