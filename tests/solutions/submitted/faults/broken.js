var stoneGameIX = function (stones) {
  if (stones.length > 0) {
};
