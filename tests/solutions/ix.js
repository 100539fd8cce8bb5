// Solutions to IX as learners write them. `counting` is right until an option spoils it.

const same = (value) => value;

function rule(zeros, ones, twos) {
  return zeros % 2 === 0 ? ones > 0 && twos > 0 : Math.abs(ones - twos) > 2;
}

export function counting({ decide = rule, remainder = (stone) => stone % 3, store = same } = {}) {
  return (stones) => {
    const counts = [0, 0, 0];
    for (const stone of stones) counts[remainder(stone)] = store(counts[remainder(stone)] + 1);
    return decide(...counts);
  };
}

/** Keeps only which remainders were seen, and a running difference. */
export function runningDifference({ store = same } = {}) {
  return (stones) => {
    const seen = [false, false, false];
    let [isOdd, difference] = [false, 0];
    for (const stone of stones) {
      seen[stone % 3] = true;
      if (stone % 3 === 0) isOdd = !isOdd;
      else difference = store(difference + (stone % 3 === 1 ? 1 : -1));
    }
    return isOdd ? Math.abs(difference) > 2 : seen[1] && seen[2];
  };
}

/** Plays out each opening. `whenEmpty` says whether Alice wins once that many moves empty the pile. */
function playing(whenEmpty) {
  const wins = (zeros, opened, other) => {
    if (opened === 0) return false;
    const pairs = Math.min(opened - 1, other);
    const moves = zeros + 1 + 2 * pairs + (opened - 1 > pairs ? 1 : 0);
    return moves === zeros + opened + other ? whenEmpty(moves) : moves % 2 === 1;
  };
  return deciding((zeros, ones, twos) => wins(zeros, ones, twos) || wins(zeros, twos, ones));
}

const deciding = (decide) => counting({ decide });
const whenOdd = (decide) =>
  deciding((zeros, ones, twos) => (zeros % 2 ? decide(ones, twos) : rule(0, ones, twos)));

/** Asks whether both remainders are there by multiplying their counts. */
export const multiplying = (multiply) =>
  deciding((z, a, b) => (z % 2 ? rule(z, a, b) : multiply(a, b) > 0));

export const right = {
  "counting remainders": counting(),
  "a running difference": runningDifference(),
  "playing out both openings": playing(() => false),
  "one that overwrites its input": (stones) => {
    const counts = [0, 0, 0];
    while (stones.length > 0) counts[stones.pop() % 3]++;
    return rule(...counts);
  },
};

/** Mistakes in the rules, each of which shows on a few stones. */
export const wrong = {
  "a missing remainder always loses": deciding((z, a, b) => a > 0 && b > 0 && rule(z, a, b)),
  "a difference of 2 is enough": whenOdd((ones, twos) => Math.abs(ones - twos) >= 2),
  "a difference of 3 is not enough": whenOdd((ones, twos) => Math.abs(ones - twos) > 3),
  "the difference must be exactly 3": whenOdd((ones, twos) => Math.abs(ones - twos) === 3),
  "no absolute value": whenOdd((ones, twos) => ones - twos > 2),
  "no absolute value, the other way": whenOdd((ones, twos) => twos - ones > 2),
  "an odd count of multiples always loses": whenOdd(() => false),
  "multiples of 3 ignored": deciding((_, ones, twos) => rule(0, ones, twos)),
  "any multiple of 3 counts as one": deciding((z, a, b) => rule(Math.min(z, 1), a, b)),
  "either remainder is enough": deciding((z, a, b) => (z % 2 ? rule(z, a, b) : a + b > 0)),
  "XOR of the stones": (stones) => stones.reduce((all, stone) => all ^ stone) !== 0,
  "XOR of the counts": deciding((zeros, ones, twos) => (zeros ^ ones ^ twos) !== 0),
  "Alice wins when the stones run out": playing(() => true),
  "the last mover wins when the stones run out": playing((moves) => moves % 2 === 1),
  "equal stones counted once": (stones) => counting()([...new Set(stones)]),
};

/** Ways to take a remainder that are right for small values only. */
export const wrongRemainders = {
  "the last digit": (stone) => (stone % 10) % 3,
  "the low two bits": (stone) => (stone & 3) % 3,
  "a byte": (stone) => (stone & 255) % 3,
  "one subtraction": (stone) => (stone < 3 ? stone : Math.min(stone - 3, 3) % 3),
  "a table up to 1,000": (stone) => (stone <= 1_000 ? stone % 3 : 0),
  "a table that stops before 10,000": (stone) => (stone < 10_000 ? stone % 3 : 0),
  "a rough reciprocal": (stone) => stone - 3 * ((stone * 2_731) >> 13),
  ...Object.fromEntries(
    [4_321, 4_322, 4_323].map((bad) => [`${bad} alone`, (stone) => (stone + (stone === bad)) % 3]),
  ),
};
