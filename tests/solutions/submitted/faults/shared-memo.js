const memo = [];
var stoneGameIII = function (row) {
  const lead = (i) =>
    i >= row.length ? 0 : (memo[i] ??= Math.max(...[1, 2, 3].map((k) => _.sum(row.slice(i, i + k)) - lead(i + k))));
  return lead(0) > 0 ? "Alice" : lead(0) < 0 ? "Bob" : "Tie";
};

console.log(stoneGameIII([1, 2, 3, 7])); // "Bob"
