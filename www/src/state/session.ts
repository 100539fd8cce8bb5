// The page's state. Panels call these methods and draw again when told; nothing flows the other way.

import type { Game } from "stone-games";
import { openingOf, summarise } from "../reading/read.js";
import { type Reading, startReading, stopReading } from "../reading/reader.js";
import { messageOf } from "../ui/words.js";
import { textForBox } from "./files.js";
import { type HistoryStep, restoreSetup, saveSetup } from "./history.js";
import { addressOf, illegalMove } from "./link.js";
import { Match } from "./match.js";
import { loadPreference, storePreference } from "./preferences.js";
import { freshSetup, isSameSetup, type Setup, type Source } from "./setup.js";

export class Session {
  setup: Setup = { ...freshSetup("III"), source: { text: "" } };
  reading: Reading | { status: "cancelled" } = { status: "reading", stage: "Starting" };
  /** There is a match exactly when the stones have been read. */
  match: Match | undefined;
  /** What was wrong with a link or a file, until the next change. */
  problems: string[] = [];
  /** False if the browser would not store the source. */
  survivesReload = true;
  /** The stones came from a link, a reload, Back or Forward. */
  isFromAddress = false;

  readonly #listeners: (() => void)[] = [];
  /** Counts changes of setup, so that slow work can tell that it has been overtaken. */
  #generation = 0;
  /** The setup that the browser's history stands on. */
  #saved = this.setup;
  /** The user's own stones that something else took the place of, oldest first. */
  #replaced: Setup[] = [];
  #madeByPage: Source | undefined;

  /** In practice, the open row's results are hidden until its game has been played out. */
  get showsResults(): boolean {
    return !this.setup.practice || !!this.match?.isPlayedOut;
  }

  get canUndoReplacement(): boolean {
    return this.#replaced.length > 0;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  onGameChange(listener: (game: Game) => void): void {
    let told: Game | undefined;
    this.onChange(() => {
      if (this.setup.game === told) return;
      told = this.setup.game;
      listener(told);
    });
  }

  async openAddress(): Promise<void> {
    const generation = ++this.#generation;
    stopReading();
    const { setup, problems } = await restoreSetup();
    if (generation !== this.#generation) return;
    if (loadPreference("results", ["shown", "hidden"]) === "hidden") setup.practice = true;
    [this.#saved, this.#replaced, this.problems] = [setup, [], problems];
    this.isFromAddress = true;
    // A link stays in the address as it came, so that a damaged one can be mended there.
    this.#read(setup, location.hash ? undefined : "replace");
  }

  /** Starts again from the opening, with these parts of the setup changed. */
  change(changes: Partial<Setup>, step: HistoryStep = "push"): void {
    this.problems = [];
    this.isFromAddress = false;
    this.#read({ ...this.setup, moves: [], cursor: 0, ...changes }, step);
  }

  editText(text: string, step: HistoryStep = "push"): void {
    this.#replaced = [];
    this.change({ source: { text }, caseIndex: 0 }, step);
  }

  /** Shows stones that the page chose, such as an example. `undoReplacement` takes it back. */
  replaceStones(text: string, changes: Partial<Setup> = {}): void {
    const source = { text };
    this.#replaceSource(source, changes);
    this.#madeByPage = source;
  }

  async openFile(file: File): Promise<void> {
    const generation = ++this.#generation;
    try {
      const text = await textForBox(file);
      if (generation !== this.#generation) return;
      this.#replaceSource(text === undefined ? { text: this.setup.source.text, file } : { text });
    } catch (refusal) {
      this.problems = [messageOf(refusal)];
      this.#publish();
    }
  }

  undoReplacement(): void {
    const earlier = this.#replaced.pop();
    if (earlier) this.change({ practice: undefined, ...earlier });
  }

  cancelReading(): void {
    stopReading();
    this.reading = { status: "cancelled" };
    this.#publish();
  }

  chooseCase(caseIndex: number): void {
    if (this.reading.status !== "read" || caseIndex === this.setup.caseIndex) return;
    this.setup = { ...this.setup, caseIndex };
    this.isFromAddress = false;
    const opening = openingOf(this.reading.cases, this.setup);
    this.setMatch(new Match(opening, summarise(opening)), "push");
  }

  setShowsResults(showsResults: boolean): void {
    this.setup = { ...this.setup, practice: !showsResults || undefined };
    // For the whole tab, or Back would show what the user has just hidden.
    storePreference("results", showsResults ? "shown" : "hidden");
    this.#publish("replace");
  }

  /** For the referee alone: see `referee.ts`. */
  setMatch(match: Match, step: HistoryStep): void {
    this.match = match;
    this.problems = [];
    this.#publish(step);
  }

  #replaceSource(source: Source, changes: Partial<Setup> = {}): void {
    const old = this.setup.source;
    if (old !== this.#madeByPage && (old.file || old.text.trim())) this.#replaced.push(this.setup);
    this.change({ source, caseIndex: 0, ...changes });
  }

  #read(setup: Setup, step: HistoryStep | undefined): void {
    this.#generation++;
    this.setup = setup;
    const { source, game, maxTake, caseIndex } = setup;
    let nextStep = step;
    startReading(source.file ?? source.text, { game, maxTake, caseIndex }, (reading) => {
      this.reading = reading;
      this.match =
        reading.status === "read"
          ? new Match(openingOf(reading.cases, setup), reading.summary)
          : undefined;
      try {
        this.match = this.match?.withMoves(setup.moves, setup.cursor);
      } catch (error) {
        this.problems.push(illegalMove(error));
      }
      this.#publish(nextStep);
      nextStep &&= "replace";
    });
  }

  #publish(step?: HistoryStep): void {
    const { match } = this;
    if (match) this.setup = { ...this.setup, moves: match.moves, cursor: match.cursor };
    if (step) {
      // Pushing an unchanged setup would add a useless step for Back, and discard the Forward
      // history.
      const realStep = isSameSetup(this.setup, this.#saved) ? "replace" : step;
      this.#saved = this.setup;
      this.survivesReload = true;
      saveSetup(this.setup, addressOf(this.setup, match), realStep)?.catch(() => {
        this.survivesReload = false;
        this.#publish();
      });
    }
    for (const listener of this.#listeners) listener();
  }
}
