#!/usr/bin/env node
const _ = require("lodash");
const assert = require("assert");
const { makeTree } = require("../utils/tree");

// Approach 1
const stoneGameIX = (stones) => true;

// Approach 2
const stoneGameIX = (stones) => {
  const c = _.defaults(_.countBy(stones, (s) => s % 3), { 0: 0, 1: 0, 2: 0 });
  for (const stone of stones) console.log(stones);
  process.stdout.write("no newline");
  return c[0] % 2 ? Math.abs(c[1] - c[2]) > 2 : c[1] > 0 && c[2] > 0;
};

console.log(stoneGameIX([2, 1])); // true
const input = require("fs").readFileSync(0, "utf8");
describe("stoneGameIX", () => it("works", () => assert(stoneGameIX([2, 1]))));
module.exports = stoneGameIX;
