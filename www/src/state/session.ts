// The page's state. Panels call these methods and draw again when told; nothing flows the other way.

import { decodeText, type Game } from "stone-games";
import { openingOf, type Reading, type ReadingProgress, summarise } from "../reading/read.js";
import { startReading, stopReading } from "../reading/reader.js";
import { messageOf } from "../ui/words.js";
import { type HistoryStep, restoreSetup, saveSetup } from "./history.js";
import { addressOf, damaged } from "./link.js";
import { Match } from "./match.js";
import { loadPreference, storePreference } from "./preferences.js";
import { freshSetup, type Setup, type Source } from "./setup.js";

/** In characters or bytes. A text box that holds more than this makes the whole page slow. */
export const BOX_LIMIT = 1_000_000;

export class Session {
  setup: Setup = { ...freshSetup("III"), source: { text: "" } };
  reading: Reading | ReadingProgress | { status: "cancelled" } = {
    status: "reading",
    stage: "Starting",
  };
  /** There is a match exactly when the stones have been read. */
  match: Match | undefined;
  /** What was wrong with the link, until the next change. */
  problems: string[] = [];
  /** False if the browser would not store the source. */
  survivesReload = true;
  showsResults = loadPreference("results", ["shown", "hidden"]) === "shown";

  readonly #listeners: (() => void)[] = [];
  /** Counts changes of setup, so that slow work can tell that it has been overtaken. */
  #generation = 0;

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
    const { setup, problems } = await restoreSetup();
    if (generation !== this.#generation) return;
    this.problems = problems;
    // A link stays in the address as it came, so that a damaged one can be mended there.
    this.#read(setup, location.hash ? undefined : "replace");
  }

  /** Starts again from the opening, with these parts of the setup changed. */
  change(changes: Partial<Setup>, step: HistoryStep = "push"): void {
    this.problems = [];
    this.#read({ ...this.setup, moves: [], cursor: 0, ...changes }, step);
  }

  setSource(source: Source, step: HistoryStep = "push"): void {
    this.change({ source, caseIndex: 0 }, step);
  }

  setGame(game: Game): void {
    this.change({ game, maxTake: undefined });
  }

  /** A small text file goes into the box, where it can be mended; any other is read as it is. */
  async openFile(file: File): Promise<void> {
    const generation = ++this.#generation;
    const decode = async () => decodeText(new Uint8Array(await file.arrayBuffer()));
    // If it cannot be decoded, reading it as a file says why.
    const text = file.size <= BOX_LIMIT ? await decode().catch(() => undefined) : undefined;
    if (generation !== this.#generation) return;
    // A text box has only one kind of line end.
    if (text !== undefined) this.setSource({ text: text.replace(/\r\n?/g, "\n") });
    else this.setSource({ text: this.setup.source.text, file });
  }

  cancelReading(): void {
    stopReading();
    this.reading = { status: "cancelled" };
    this.#publish();
  }

  chooseCase(caseIndex: number): void {
    if (this.reading.status !== "read") return;
    this.setup = { ...this.setup, caseIndex };
    const opening = openingOf(this.reading.cases, this.setup);
    this.match = new Match(opening, summarise(opening));
    this.#publish("push");
  }

  setShowsResults(showsResults: boolean): void {
    this.showsResults = showsResults;
    storePreference("results", showsResults ? "shown" : "hidden");
    this.#publish();
  }

  /** For the referee alone: see `referee.ts`. */
  setMatch(match: Match, step: HistoryStep): void {
    this.match = match;
    this.problems = [];
    this.#publish(step);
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
        this.problems.push(damaged(`${messageOf(error)}, so the board is at the start`));
      }
      this.#publish(nextStep);
      nextStep &&= "replace";
    });
  }

  #publish(step?: HistoryStep): void {
    const { match } = this;
    if (match) this.setup = { ...this.setup, moves: match.moves, cursor: match.cursor };
    if (step) {
      this.survivesReload = true;
      saveSetup(this.setup, addressOf(this.setup.game, match), step)?.catch(() => {
        this.survivesReload = false;
        this.#publish();
      });
    }
    for (const listener of this.#listeners) listener();
  }
}
