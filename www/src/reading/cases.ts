// What a text holds, whatever the game: its cases, the reader's notes, and its own answers.

import { type Case, type Game, parseCases } from "stone-games";
import { FACTS, GAMES } from "../facts/index.js";

export type ReaderNote = Case["notes"][number];
export type Claim = NonNullable<Case["claimed"]>;

/** All cases in a few flat arrays: 100,000 small objects would stall the page on arrival. */
export interface Cases {
  count: number;
  stones: Int32Array;
  /** Where each case starts in `stones`, and where the last one ends. */
  starts: Uint32Array;
  lines: Uint32Array;
  /** The notes on the whole text. */
  sharedNotes: ReaderNote[];
  /** Each case's other notes, as JSON; empty if it has none. */
  ownNotes: string[];
  /** The cases that have a doubt of their own. */
  doubtful: number[];
  claims: (Claim | undefined)[];
  /** The game that each case is for, by its name in the text or else by the type of the answers. */
  games: (Game | undefined)[];
  namesGame: boolean;
  maxTakes: (number | undefined)[];
}

export function readCases(input: string | Uint8Array): Cases {
  const parsed = parseCases(input);
  const stones = new Int32Array(parsed.reduce((total, each) => total + each.stones.length, 0));
  const starts = new Uint32Array(parsed.length + 1);
  let start = 0;
  for (const [index, each] of parsed.entries()) {
    stones.set(each.stones, start);
    start += each.stones.length;
    starts[index + 1] = start;
  }
  const sharedNotes = (parsed[0]?.notes ?? []).filter((note) =>
    parsed.every(({ notes }) => notes.some((other) => isSameNote(note, other))),
  );
  const own = parsed.map(({ notes }) =>
    notes.filter((note) => !sharedNotes.some((shared) => isSameNote(note, shared))),
  );
  // One "Tie" shows that the "Alice" and "Bob" round it are answers of the same game.
  const hasTie = parsed.some(({ claimed, game }) => claimed === "Tie" && !game);
  const gameShownBy = (claim: Claim | undefined) =>
    claim !== undefined && (hasTie || typeof claim === "boolean")
      ? gameAnswering(claim)
      : undefined;
  return {
    count: parsed.length,
    stones,
    starts,
    lines: Uint32Array.from(parsed, ({ line }) => line),
    sharedNotes,
    ownNotes: own.map((notes) => (notes.length > 0 ? JSON.stringify(notes) : "")),
    doubtful: own.flatMap((notes, index) => (notes.some(({ doubt }) => doubt) ? index : [])),
    claims: parsed.map(({ claimed }) => claimed),
    games: parsed.map(({ game, claimed }) => game ?? gameShownBy(claimed)),
    namesGame: parsed.some(({ game }) => game),
    maxTakes: parsed.map(({ maxTake }) => maxTake),
  };
}

const isSameNote = (a: ReaderNote, b: ReaderNote) =>
  a.message === b.message && a.line === b.line && a.column === b.column;

/** The game whose function returns such an answer on LeetCode. */
export const gameAnswering = (claim: Claim): Game | undefined =>
  GAMES.find((game) => FACTS[game].answers.includes(claim));

export const stonesOf = ({ stones, starts }: Cases, index: number): Int32Array =>
  stones.subarray(starts[index], starts[index + 1]);

export const ownNotesOf = ({ ownNotes }: Cases, index: number): ReaderNote[] =>
  JSON.parse(ownNotes[index] || "[]");

export const notesOf = (cases: Cases, index: number): ReaderNote[] =>
  cases.sharedNotes.concat(ownNotesOf(cases, index));
