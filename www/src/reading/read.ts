// From text to verdicts. This runs in the page for small input and in a worker for large.

import {
  explain,
  type Game,
  judgeLimits,
  type Note,
  parseCases,
  StoneGameError,
  solve,
  type Winner,
} from "stone-games";
import type { Opening, Solution } from "../facts/types.js";
import { grouped, messageOf, type Scores, scoresOf } from "../ui/words.js";

/** What is asked about a text. */
export interface Question {
  game: Game;
  /** As typed; `undefined` for the default. */
  maxTake: string | undefined;
  caseIndex: number;
}

/** All cases in a few flat arrays: 100,000 small objects would stall the page on arrival. */
export interface Cases {
  stones: Int32Array;
  /** Where each case starts in `stones`, and where the last one ends. */
  starts: Uint32Array;
  lines: Uint32Array;
  winners: Winner[];
  /** Alice's, then Bob's, for each case; empty in a game without scores. */
  scores: number[];
  /** For each case, its notes, one a line. */
  notes: string[];
}

interface ValueRange {
  lowest: number;
  highest: number;
}

/** What is known of a row before any move is played. */
export interface Summary<G extends Game = Game> extends ValueRange {
  solution: Solution<G>;
  explanation: Note[];
}

export interface ReadingFailure {
  status: "failed";
  message: string;
  argument?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
  /** The text is empty or only unfinished. */
  isIncomplete?: boolean;
}

export type Reading = { status: "read"; cases: Cases; summary: Summary } | ReadingFailure;

/** `done` runs from 0 to 1, and is missing where it cannot be known. */
export type ReadingProgress = { status: "reading"; stage: string; done?: number };

export function read(
  input: string | Uint8Array,
  question: Question,
  report: (progress: ReadingProgress) => void = () => {},
): Reading {
  try {
    report({ status: "reading", stage: "Reading the stones" });
    const parsed = parseCases(input);
    const cases: Cases = {
      stones: new Int32Array(parsed.reduce((total, { stones }) => total + stones.length, 0)),
      starts: new Uint32Array(parsed.length + 1),
      lines: Uint32Array.from(parsed, ({ line }) => line),
      winners: [],
      scores: [],
      notes: [],
    };
    let start = 0;
    let summary: Summary | undefined;
    for (const [index, { stones, notes }] of parsed.entries()) {
      if (index % 2000 === 0)
        report({ status: "reading", stage: "Solving", done: index / parsed.length });
      cases.stones.set(stones, start);
      start += stones.length;
      cases.starts[index + 1] = start;
      const opening = openingOf(cases, { ...question, caseIndex: index });
      const own = index === question.caseIndex ? summarise(opening) : undefined;
      summary ??= own;
      const solution = own?.solution ?? solve(opening);
      const remarks = [
        ...notes.map(({ message }) => message),
        ...judgeNotes(opening, own ?? rangeOf(stones)),
      ];
      cases.notes.push(remarks.join("\n"));
      const scores = scoresOf(solution);
      cases.winners.push(solution.winner);
      if (scores) cases.scores.push(scores.Alice, scores.Bob);
    }
    if (!summary)
      throw new Error(
        "The case that was open is no longer in this text. Edit it to read it again.",
      );
    return { status: "read", cases, summary };
  } catch (error) {
    return asFailure(error);
  }
}

export function asFailure(error: unknown): ReadingFailure {
  if (error instanceof DOMException && /^Not(Readable|Found)Error$/.test(error.name)) {
    return { status: "failed", message: "The file has changed or moved. Open it again." };
  }
  if (!(error instanceof StoneGameError)) return { status: "failed", message: messageOf(error) };
  const { message, argument, line, column } = error;
  const isIncomplete = error.unfinished ?? error.code === "EMPTY_INPUT";
  return { status: "failed", message, argument, line, column, isIncomplete };
}

export function stonesOf({ stones, starts }: Cases, index: number): Int32Array {
  return stones.subarray(starts[index], starts[index + 1]);
}

export function caseScores({ scores }: Cases, index: number): Scores | undefined {
  const [Alice, Bob] = scores.slice(2 * index, 2 * index + 2);
  return Alice === undefined || Bob === undefined ? undefined : { Alice, Bob };
}

export function openingOf(cases: Cases, { game, maxTake, caseIndex }: Question): Opening {
  const opening = { game, stones: stonesOf(cases, caseIndex) };
  if (maxTake === undefined) return opening;
  // Anything but digits goes in as text, for the package to refuse in its own words.
  return {
    ...opening,
    maxTake: /^\s*\d+\s*$/.test(maxTake) ? Number(maxTake) : maxTake,
  } as Opening;
}

export function summarise(opening: Opening): Summary {
  return { solution: solve(opening), explanation: explain(opening), ...rangeOf(opening.stones) };
}

function rangeOf(stones: Int32Array): ValueRange {
  let lowest = stones[0] ?? 0;
  let highest = lowest;
  for (let i = 0; i < stones.length; i++) {
    lowest = Math.min(lowest, stones[i] as number);
    highest = Math.max(highest, stones[i] as number);
  }
  return { lowest, highest };
}

function judgeNotes(
  { game, stones: { length } }: Opening,
  { lowest, highest }: ValueRange,
): string[] {
  const { maxStones, minValue, maxValue } = judgeLimits[game];
  if (length > 0 && length <= maxStones && lowest >= minValue && highest <= maxValue) return [];
  const limits = `1 to ${grouped(maxStones)} stones, each from ${grouped(minValue)} to ${grouped(maxValue)}`;
  return [`This is outside the judge's limits (${limits}), so the judge would not ask it.`];
}
