import { legalMoves, solve } from "stone-games";
import type { GameFacts } from "./types.js";

/** On a row this long, only the package's default limits the first move. */
const DEFAULT_MAX_TAKE = `${legalMoves({ game: "III", stones: new Int32Array(100) }).length}`;

const repeated = (stones: number[], times: number) =>
  Array.from({ length: times }, () => stones).flat();

export const iii: GameFacts<"III"> = {
  problemNumber: 1406,
  tagline: "Take from the front",
  rules: (maxTake = DEFAULT_MAX_TAKE) =>
    `Alice and Bob take turns, Alice first, each taking ${maxTake === "1" ? "one stone" : `1 to ${maxTake} stones`} ` +
    "from the front of the row and scoring their values. When the row is empty, the higher score wins.",
  defaultMaxTake: DEFAULT_MAX_TAKE,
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
  answers: ["Alice", "Bob", "Tie"],
  solve,
};
