// Solutions to III as learners write them. Each formulation is right until an option spoils it.

const same = (value) => value;
const byLead = (lead) => (lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie");
const sum = (stones) => stones.reduce((total, stone) => total + stone, 0);

/** `d[i]` is the mover's lead. `pick` keeps the better of the best so far and a candidate. */
export function leadTable(options = {}) {
  const { floor = -Infinity, store = same, pick = Math.max, most = 3, verdict = byLead } = options;
  return (stones) => {
    const d = new Array(stones.length + 1).fill(0);
    for (let i = stones.length - 1; i >= 0; i--) {
      let best = floor;
      let taken = 0;
      for (let k = 1; k <= most; k++) {
        if (i + k > stones.length) {
          best = Math.max(best, options.pastTheEnd ?? -Infinity);
          break;
        }
        taken += stones[i + k - 1];
        best = pick(best, taken - d[i + k]);
      }
      d[i] = store(best);
    }
    return verdict(d[0]);
  };
}

/** `own[i]` is what the mover collects: the suffix less the least that the other can be left. */
export function totalTable({
  floor = -Infinity,
  ceiling = Infinity,
  store = same,
  add = same,
} = {}) {
  return (stones) => {
    const own = new Array(stones.length + 3).fill(0);
    let suffix = 0;
    for (let i = stones.length - 1; i >= 0; i--) {
      suffix = add(suffix + stones[i]);
      const left = Math.min(ceiling, own[i + 1], own[i + 2], own[i + 3]);
      own[i] = store(Math.max(floor, suffix - left));
    }
    return byLead(2 * own[0] - suffix);
  };
}

/** Alice maximises and Bob minimises her lead or, with `bobCounts` 0, her own score. */
export function twoPlayers({
  floor = -Infinity,
  ceiling = Infinity,
  store = same,
  bobCounts = 1,
} = {}) {
  return (stones) => {
    const alice = new Array(stones.length + 1).fill(0);
    const bob = alice.slice();
    for (let i = stones.length - 1; i >= 0; i--) {
      let [most, least, taken] = [floor, ceiling, 0];
      for (let k = 1; k <= 3 && i + k <= stones.length; k++) {
        taken += stones[i + k - 1];
        most = Math.max(most, taken + bob[i + k]);
        least = Math.min(least, alice[i + k] - bobCounts * taken);
      }
      [alice[i], bob[i]] = [store(most), store(least)];
    }
    return byLead(bobCounts ? alice[0] : 2 * alice[0] - sum(stones));
  };
}

/** `memoFor` gives the Map to use for a row. */
export function recursive(memoFor = () => new Map()) {
  return (stones) => {
    const memo = memoFor(stones);
    const lead = (i) => {
      if (i >= stones.length) return 0;
      if (!memo.has(i)) {
        let [best, taken] = [-Infinity, 0];
        for (let k = 1; k <= 3 && i + k <= stones.length; k++) {
          taken += stones[i + k - 1];
          best = Math.max(best, taken - lead(i + k));
        }
        memo.set(i, best);
      }
      return memo.get(i);
    };
    return byLead(lead(0));
  };
}

/** `worth` rates a move from the stones that it takes and those that follow. */
export function greedy(worth = sum) {
  return (stones) => {
    let lead = 0;
    for (let i = 0, side = 1; i < stones.length; side = -side) {
      const rate = (k) => worth(stones.slice(i, i + k), stones.slice(i + k, i + k + 3));
      const moves = [1, 2, 3].filter((k) => i + k <= stones.length);
      const take = moves.reduce((best, k) => (rate(k) > rate(best) ? k : best));
      lead += side * sum(stones.slice(i, i + take));
      i += take;
    }
    return byLead(lead);
  };
}

const solved = leadTable();

export const right = {
  "the table of leads": solved,
  "the table of totals": totalTable(),
  "a table for each player": twoPlayers(),
  "a table of Alice's score": twoPlayers({ bobCounts: 0 }),
  "32-bit stores and a floor of -1e9": leadTable({ floor: -1e9, store: (lead) => lead | 0 }),
  "a memo filled from the end": (stones) => {
    const memo = new Map();
    for (let i = stones.length - 1; i >= 0; i--) {
      const after = (k) => sum(stones.slice(i, i + k)) - (memo.get(i + k) ?? 0);
      memo.set(i, Math.max(after(1), after(2), after(3)));
    }
    return byLead(memo.get(0));
  },
  "one that overwrites its input": (stones) => {
    let suffix = 0;
    stones.push(0, 0, 0);
    for (let i = stones.length - 4; i >= 0; i--) {
      suffix += stones[i];
      stones[i] = suffix - Math.min(stones[i + 1], stones[i + 2], stones[i + 3]);
    }
    return byLead(2 * stones[0] - suffix);
  },
};

/** Mistakes in the rules, each of which shows on a few stones. */
export const wrong = {
  greedy: greedy(),
  "greedy, taking more among equals": greedy((taken) => 4 * sum(taken) + taken.length),
  "greedy with one move of foresight": greedy((taken, next) => sum(taken) - Math.max(0, sum(next))),
  "greedy by average": greedy((taken) => sum(taken) / taken.length),
  "always taking three": greedy((taken) => taken.length),
  "a move past the end scored as 0": leadTable({ pastTheEnd: 0 }),
  "passing allowed": leadTable({ floor: 0 }),
  "passing allowed in a table of totals": totalTable({ floor: 0 }),
  "at most two stones a move": leadTable({ most: 2 }),
  "up to four stones a move": leadTable({ most: 4 }),
  "ties given to Bob": leadTable({ verdict: (lead) => (lead > 0 ? "Alice" : "Bob") }),
  "ties given to Alice": leadTable({ verdict: (lead) => (lead < 0 ? "Bob" : "Alice") }),
  "own score taken for the lead": (stones) =>
    leadTable({ verdict: (lead) => byLead(lead + sum(stones)) })(stones),
  "the lead taken for own score": (stones) =>
    leadTable({ verdict: (lead) => byLead(lead - (sum(stones) - lead)) })(stones),
  "the opponent's lead added": (stones) => byLead(sum(stones)),
  "the loser named": leadTable({ verdict: (lead) => byLead(-lead) }),
  "half the total rounded down": (stones) =>
    leadTable({ verdict: (lead) => byLead((lead + sum(stones)) / 2 - (sum(stones) >> 1)) })(stones),
  "short rows decided by the first stone": (stones) =>
    stones.length <= 3 ? byLead(stones[0]) : solved(stones),
  "short rows decided by their sum": (stones) =>
    stones.length <= 3 ? byLead(sum(stones)) : solved(stones),
  "the row read backwards": (stones) => solved(stones.reverse()),
  "zeros dropped": (stones) => solved(stones.filter(Boolean)),
};
