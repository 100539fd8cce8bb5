// Greedy play: the most points now and, among equal moves, the fewest stones.

/** How many stones each move takes when both players are greedy. Linear for any `maxTake`. */
export function greedyMoves(stones: Int32Array, maxTake: number): number[] {
  // A move from `front` to `end` scores totals[end] - totals[front], so the highest total wins.
  const totals = new Float64Array(stones.length + 1);
  const total = (end = 0) => totals[end] as number;
  // The ends in reach that no later end beats, nearest first. The first is the move to make.
  const queue = new Int32Array(stones.length);
  let [head, tail, reached] = [0, 0, 0];
  const moves: number[] = [];
  for (let front = 0; front < stones.length; ) {
    while (reached < Math.min(front + maxTake, stones.length)) {
      totals[reached + 1] = total(reached) + (stones[reached] as number);
      reached++;
      while (tail > head && total(queue[tail - 1]) < total(reached)) tail--;
      queue[tail++] = reached;
    }
    const end = queue[head++] as number;
    moves.push(end - front);
    front = end;
  }
  return moves;
}

export function pointsOf(stones: Int32Array, front: number, take: number): number {
  let points = 0;
  for (let index = front; index < front + take; index++) points += stones[index] as number;
  return points;
}

/** The first of `moves` that gains less than the package's table allows, and where it starts. */
export function firstMistake(stones: Int32Array, moves: number[], leads: Float64Array) {
  for (let turn = 0, front = 0; turn < moves.length; turn++) {
    const take = moves[turn] as number;
    const lead = pointsOf(stones, front, take) - (leads[front + take] as number);
    if (lead !== leads[front]) return { turn, front, take };
    front += take;
  }
  return undefined;
}
