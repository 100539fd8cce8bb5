// All that the user chose: enough to bring the page back as it was.

import type { Game } from "stone-games";
import { FACTS } from "../facts/index.js";
import type { Question } from "../reading/read.js";
import { asBoxText } from "../ui/words.js";

/** While there is a `file`, it is read, and `text` waits for its removal. */
export interface Source {
  text: string;
  file?: File;
}

export interface Setup extends Question {
  source: Source;
  moves: readonly number[];
  cursor: number;
}

export function freshSetup(game: Game): Setup {
  const source = { text: asBoxText(FACTS[game].examples[0].stones) };
  return { game, source, maxTake: undefined, caseIndex: 0, moves: [], cursor: 0 };
}
