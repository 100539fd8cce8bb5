// Mistakes of size, which can spoil a solution to either game.

/** What a number becomes in each narrow type, and the first whole number that the type cannot hold. */
export const narrowStores = [8, 16].flatMap((bits) =>
  [true, false].flatMap((isSigned) => {
    const span = 2 ** bits;
    const least = isSigned ? -span / 2 : 0;
    const end = least + span;
    const wrap = (value) => ((value - least) & (span - 1)) + least;
    const saturate = (value) => Math.max(least, Math.min(end - 1, value));
    const name = `${isSigned ? "signed" : "unsigned"} ${bits} bits`;
    return [
      { name: `${name} that wrap`, store: wrap, isSigned, end },
      { name: `${name} that saturate`, store: saturate, isSigned, end },
    ];
  }),
);

/** Ways for `solution` to be right on at most `cap` stones. `guess` is one of the game's answers. */
export function capped(solution, cap, guess) {
  return {
    "reads the first stones": (stones) => solution(stones.slice(0, cap)),
    "reads the last stones": (stones) => solution(stones.slice(-cap)),
    guesses: (stones) => (stones.length > cap ? guess : solution(stones)),
  };
}

/** Remembers answers between calls under a key that does not tell rows apart. */
export function remembering(solution, keyOf) {
  const answers = new Map();
  return (stones) => {
    const key = keyOf(stones);
    if (!answers.has(key)) answers.set(key, solution(stones));
    return answers.get(key);
  };
}
