import { expect, test } from "vitest";
import type { Row } from "./types";

enum Winner { Alice = "Alice", Bob = "Bob", Tie = "Tie" }

export default class Solution {
  constructor(private readonly memo = new Map<number, number>()) {}

  private lead(row: Row, i: number): number {
    if (i >= row.length) return 0;
    if (!this.memo.has(i)) {
      const options = [1, 2, 3].map((k) => _.sum(row.slice(i, i + k)) - this.lead(row, i + k));
      this.memo.set(i, Math.max(...options));
    }
    return this.memo.get(i)!;
  }

  public stoneGameIII(row: Row): Winner {
    const lead = this.lead(row, 0);
    return lead > 0 ? Winner.Alice : lead < 0 ? Winner.Bob : Winner.Tie;
  }
}

if (import.meta.main) test("example", () => expect(new Solution().stoneGameIII([1])).toBe("Alice"));
