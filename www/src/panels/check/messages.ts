// What passes between the page and the worker that runs the user's code.

import type { Game, Winner } from "stone-games";

export type Answer = Winner | boolean;

export interface Job {
  /** The package's source, which the worker cannot fetch for itself. */
  packageText: string;
  code: string;
  game: Game;
  functionName: string;
  /** The functions of the other games, to tell code for the wrong one. */
  otherNames: string[];
  answers: Answer[];
  /** Runs this one row, not the suite. */
  alone?: { stones: number[]; expected: Answer };
}

export type FailedCase = { stones: number[]; expected: Answer } & (
  | { kind: "wrong" | "wrong-type"; actual: string }
  | { kind: "threw"; error: string }
);

export type RunResult =
  | FailedCase
  | { kind: "passed"; tests: number }
  | { kind: "syntax" | "not-loaded" | "broken"; error: string }
  | { kind: "no-function"; found?: string | undefined }
  | { kind: "timeout"; stones: Int32Array | undefined };

/** The user's code is about to run: on these stones, or with none its top level. */
export interface Heartbeat {
  kind: "running";
  stones?: Int32Array;
  done: number;
}
