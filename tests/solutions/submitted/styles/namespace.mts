namespace Counting {
  export const byRemainder = (stones: number[], remainder: number): number =>
    stones.filter((stone) => stone % 3 === remainder).length;
}

namespace LeetCode2029 {
  function isEven(count: number): boolean {
    return count % 2 === 0;
  }

  function stoneGameIX(stones: number[]): boolean {
    const [zeros, ones, twos] = [0, 1, 2].map((r) => Counting.byRemainder(stones, r));
    return isEven(zeros) ? ones > 0 && twos > 0 : Math.abs(ones - twos) > 2;
  }

  export async function example(): Promise<void> {
    console.log(await stoneGameIX([2, 1]));
  }
}

const { setTimeout: sleep } = await import("node:timers/promises");
await sleep(1);
await LeetCode2029.example();
