// The code editor.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";
import type { Choice } from "./draft.js";

// CodeMirror would add a <style>, which the page's policy forbids. A constructed sheet is allowed.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
StyleModule.mount = (_, modules) => {
  const rules = [modules].flat().map((module) => (module as StyleModule).getRules());
  sheet.replaceSync(rules.join("\n"));
};

const SYNTAXES: Partial<Record<Choice, Extension>> = {
  python: pythonLanguage,
  javascript: javascriptLanguage,
  typescript: typescriptLanguage,
};

export interface EditorListener {
  onEdit(code: string): void;
  onRun(): void;
}

export class Editor {
  readonly #view = new EditorView();
  readonly #syntax = new Compartment();
  readonly #mark = new Compartment();
  #shown: { language?: Choice; faultyLine?: number | undefined } = {};

  constructor(private readonly listener: EditorListener) {}

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** Starts afresh, so that undoing cannot bring back another game's code. */
  open(code: string, example: string): void {
    const { onEdit, onRun } = this.listener;
    const run = () => {
      onRun();
      return true;
    };
    const extensions = [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    ")],
      syntaxHighlighting(classHighlighter),
      placeholder(example),
      // The way out for Tab, Escape and then Tab, is CodeMirror's own.
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        id: "code",
        tabindex: "0",
        "aria-labelledby": "code-label",
        "aria-describedby": "code-keys",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(`${state.doc}`)),
      [this.#syntax.of([]), this.#mark.of([])],
    ];
    this.#view.setState(EditorState.create({ doc: code, extensions }));
    this.#shown = {};
  }

  show(language: Choice, faultyLine: number | undefined): void {
    const effects = [];
    if (language !== this.#shown.language)
      effects.push(this.#syntax.reconfigure(SYNTAXES[language] ?? []));
    if (faultyLine !== this.#shown.faultyLine) {
      const { doc } = this.#view.state;
      const start = faultyLine && faultyLine <= doc.lines ? doc.line(faultyLine).from : undefined;
      const marks =
        start === undefined ? [] : Decoration.line({ class: "faulty-line" }).range(start);
      effects.push(this.#mark.reconfigure(EditorView.decorations.of(Decoration.set(marks))));
      if (start !== undefined) this.#scrollTo(start);
    }
    this.#shown = { language, faultyLine };
    if (effects.length > 0) this.#view.dispatch({ effects });
  }

  /** Within the editor only: the page stays on the report. */
  #scrollTo(position: number): void {
    const { scrollDOM } = this.#view;
    scrollDOM.scrollTop = this.#view.lineBlockAt(position).top - scrollDOM.clientHeight / 2;
  }

  focus(): void {
    this.#view.focus();
  }
}
