import assert from "node:assert/strict";
import { test } from "node:test";
import { freshPackage } from "../fresh-package.js";

test("the judge's functions leave wasm memory as it was", async () => {
  const { games, wasmBytes } = await freshPackage();
  const before = wasmBytes();
  for (const stones of [new Int32Array(5_000_000).fill(3), new Array(1_000_000).fill(3)]) {
    assert.equal(games.stoneGameIII(stones), "Alice");
    assert.equal(games.stoneGameIX(stones), false);
  }
  assert.equal(wasmBytes(), before);
});

test("the judge's functions work after memory has grown", async () => {
  const { games, wasmBytes } = await freshPackage();
  const before = wasmBytes();
  assert.equal(games.stoneGameIII([1]), "Alice");
  games.solve({ game: "III", stones: new Int32Array(1_000_000) });
  assert.ok(wasmBytes() > before);
  assert.equal(games.stoneGameIII([-1]), "Bob");
});

test("neither answers nor refusals leak", async () => {
  const { games, wasmBytes } = await freshPackage();
  const stones = new Array(200).fill(1);
  const round = () => {
    for (let i = 0; i < 3000; i++) {
      games.review({ game: "IX", stones, moves: [0, 1] });
      assert.throws(() => games.solve({ game: "III", stones, moves: [9] }));
    }
    return wasmBytes();
  };
  assert.equal(round(), round());
});
