// Solutions that keep something between calls. Each function here makes one with a clean start.

import { leadTable } from "./iii.js";
import { counting } from "./ix.js";
import { remembering } from "./limits.js";

const byLead = (lead) => (lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie");
const countsOf = (stones) => [0, 1, 2].map((r) => stones.filter((stone) => stone % 3 === r).length);

/** One table for all calls. `cleared` cells past the row's end are reset, and `read` are used. */
function sharedTable({ cleared, read }) {
  const lead = new Int32Array(50_003);
  return (stones) => {
    lead.fill(0, stones.length, stones.length + cleared);
    for (let i = stones.length - 1; i >= 0; i--) {
      let [best, taken] = [-Infinity, 0];
      for (let k = 1; k <= 3 && i + k < stones.length + read; k++) {
        taken += stones[i + k - 1] ?? 0;
        best = Math.max(best, taken - lead[i + k]);
      }
      lead[i] = best;
    }
    return byLead(lead[0]);
  };
}

function sharedTotals() {
  const own = [];
  return (stones) => {
    let suffix = 0;
    for (let i = stones.length - 1; i >= 0; i--) {
      suffix += stones[i];
      own[i] = suffix - Math.min(own[i + 1] ?? 0, own[i + 2] ?? 0, own[i + 3] ?? 0);
    }
    return byLead(2 * own[0] - suffix);
  };
}

function sharedBuffer() {
  const buffer = [];
  return (stones) => counting()(Object.assign(buffer, stones));
}

/** Right on any row by itself, and wrong on a short row after a longer one. */
export const leftByLongerRow = [
  ["III", "a table whose end is never reset", () => sharedTable({ cleared: 0, read: 1 })],
  ["III", "a table with one of three cells reset", () => sharedTable({ cleared: 1, read: 3 })],
  ["III", "a table with two of three cells reset", () => sharedTable({ cleared: 2, read: 3 })],
  ["III", "a growing table of totals", sharedTotals],
  ["IX", "a buffer that keeps the end of a longer row", sharedBuffer],
];

const ORDERS = ["012", "021", "102", "120", "201", "210"];
const keyedByCounts = (name, keyOf) =>
  ORDERS.map((order) => [
    "IX",
    `counts ${name}, in the order ${order}`,
    () => remembering(counting(), (stones) => keyOf([...order].map((r) => countsOf(stones)[r]))),
  ]);

/** Memos whose keys are the same for two rows with different answers. */
export const collidingKeys = [
  ...keyedByCounts("joined", (counts) => counts.join("")),
  ...[10, 100, 256, 1_000].flatMap((base) =>
    keyedByCounts(`in base ${base}`, ([a, b, c]) => (a * base + b) * base + c).slice(0, 3),
  ),
  [
    "IX",
    "the parity of one count joined to the others",
    () =>
      remembering(counting(), (stones) => {
        const [zeros, ones, twos] = countsOf(stones);
        return `${zeros % 2}${ones}${twos}`;
      }),
  ],
  ["IX", "stones joined", () => remembering(counting(), (stones) => stones.join(""))],
  ["III", "stones joined", () => remembering(leadTable(), (stones) => stones.join(""))],
  ["III", "the length", () => remembering(leadTable(), (stones) => stones.length)],
  [
    "III",
    "a hash",
    () => remembering(leadTable(), (stones) => stones.reduce((h, s) => (31 * h + s) | 0, 1)),
  ],
];

/** Counters that go on from where the last call left them. */
export function pilingUp() {
  const all = [];
  return (stones) => {
    for (const stone of stones) all.push(stone);
    return counting()(all);
  };
}

export const sharedTableThatIsReset = () => sharedTable({ cleared: 3, read: 3 });
