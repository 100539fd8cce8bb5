// Code as learners paste it. The bodies take the row as `s`.

export const rightIII = `
  let [a, b, c, sum] = [0, 0, 0, 0];
  for (let i = s.length - 1; i >= 0; i--) {
    sum += s[i];
    const total = sum - Math.min(a, b, c);
    c = b; b = a; a = total;
  }
  return 2 * a > sum ? "Alice" : 2 * a < sum ? "Bob" : "Tie";
`;

export const rightIX = `
  const n = [0, 0, 0];
  for (const stone of s) n[stone % 3]++;
  return n[0] % 2 ? Math.abs(n[1] - n[2]) > 2 : n[1] > 0 && n[2] > 0;
`;

export const greedy = `var stoneGameIII = function (stoneValue) {
  let lead = 0;
  for (let sign = 1; stoneValue.length > 0; sign = -sign) {
    let sum = 0;
    const sums = stoneValue.slice(0, 3).map((stone) => (sum += stone));
    const best = Math.max(...sums);
    stoneValue.splice(0, sums.indexOf(best) + 1);
    lead += sign * best;
  }
  return lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie";
};`;
