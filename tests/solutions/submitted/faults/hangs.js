var stoneGameIX = function (stones) {
  for (let i = 0; i < stones.length; ) console.log(i);
};
