import type { SolutionIII } from "stone-games";
import { counted } from "../../words.js";
import type { GameView } from "../view.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { working } from "./working.js";

const repeated = (stones: number[], times: number) =>
  Array.from({ length: times }, () => stones).flat();

export const iii: GameView<SolutionIII> = {
  tagline: "Take from the front",
  rules: (maxTake = "3") =>
    `Alice and Bob take turns, Alice first, each taking ${maxTake === "1" ? "one stone" : `1 to ${maxTake} stones`} ` +
    "from the front of the row and scoring their values. When the row is empty, the higher score wins.",
  defaultMaxTake: "3",
  examples: [
    { name: "Bob gets the 7", stones: [1, 2, 3, 7] },
    { name: "A poisoned stone", stones: [1, 2, 3, -9] },
    { name: "A surprising tie", stones: [-1, -2, -3] },
    { name: "Greed loses", stones: [2, 1, 1, 1, 9] },
    {
      name: "A deep deficit",
      stones: [...repeated([1000, 1000, 1000, -1000], 3), ...repeated([-1000, 0, 0, 1000], 7)],
    },
  ],
  randomRange: [-9, 12],
  judge: { name: "stoneGameIII", parameter: "stoneValue", answers: ["Alice", "Bob", "Tie"] },

  board,
  chart,
  working,
  shownOnBoard: ["scores-so-far", "other-moves", "over"],
  options: ({ options }) =>
    options.map(({ move, winner, margin }) => {
      const result = winner === "Tie" ? "Tie" : `${winner} by ${Math.abs(margin)}`;
      return { move, label: `Take ${move}`, result, winner };
    }),
  nameMove: (move) => counted(move, "stone"),
  costOfInaccuracy(line, index) {
    const lost = Math.abs(line.marginAfter(index + 1) - line.marginAfter(index));
    return `it loses ${counted(lost, "point")}`;
  },
};
