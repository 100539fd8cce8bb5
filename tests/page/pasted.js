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
