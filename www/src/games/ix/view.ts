import type { SolutionIX } from "stone-games";
import { counted } from "../../words.js";
import type { GameView } from "../view.js";
import { board } from "./board.js";
import { working } from "./working.js";

export const ix: GameView<SolutionIX> = {
  tagline: "Avoid multiples of 3",
  rules: () =>
    "Alice and Bob take turns, Alice first, each removing any one stone, and whoever makes the sum of " +
    "all removed stones a multiple of 3 loses. If the stones run out before that happens, Bob wins.",
  examples: [
    { name: "One of each", stones: [2, 1] },
    { name: "No safe start wins", stones: [5, 1, 2, 4, 3] },
    { name: "A missing remainder", stones: [1, 1, 1, 3] },
    { name: "Three passes", stones: [1, 2, 3, 3, 3] },
    { name: "One right first move", stones: [4, 8, 6, 7, 10, 9, 5, 13] },
  ],
  randomRange: [1, 20],
  judge: { name: "stoneGameIX", parameter: "stones", answers: [true, false] },

  board,
  working,
  shownOnBoard: ["counts"],
  options: ({ options }, { opening }) =>
    options.map(({ move, remainder, winner, movesLeft }) => ({
      move,
      label: `Take the ${opening.stones[move]}`,
      detail: `remainder ${remainder}`,
      result: `${winner} wins ${movesLeft === 1 ? "at once" : `in ${counted(movesLeft, "move")}`}`,
      winner,
    })),
  nameMove: (move, { opening }) => `the ${opening.stones[move]}`,
  costOfInaccuracy({ grades }, index) {
    return grades[index]?.after === grades[index]?.player ? "a slower one" : "a quicker one";
  },
};
