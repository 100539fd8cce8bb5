import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

const LAYERS = ["ui", "facts", "reading", "state", "games", "panels"];

test("the linter refuses exactly the imports of a later folder, and drawing in the state", (context) => {
  const root = mkdtempSync(join(tmpdir(), "stone-games-"));
  context.after(() => rmSync(root, { recursive: true }));
  const { overrides } = JSON.parse(readFileSync("biome.json"));
  writeFileSync(join(root, "biome.json"), JSON.stringify({ overrides }));
  const forbidden = [];
  for (const [place, layer] of LAYERS.entries()) {
    mkdirSync(join(root, "www/src", layer), { recursive: true });
    const add = (name, path, isForbidden) => {
      writeFileSync(join(root, "www/src", layer, `${name}.ts`), `export * from "${path}";\n`);
      if (isForbidden) forbidden.push(`${layer}/${name}`);
    };
    for (const [at, other] of LAYERS.entries()) add(other, `../${other}/words.js`, at > place);
    add("main", "../main.js", true);
    add("lit", "lit-html", ["facts", "reading", "state"].includes(layer));
  }
  const biome = resolve("tests/node_modules/@biomejs/biome/bin/biome");
  const flags = ["lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [biome, ...flags], { cwd: root });
  const refused = `${stdout}`.matchAll(/noRestrictedImports,file=.*?www.src.(\w+).(\w+)\.ts/g);
  assert.deepEqual(
    [...refused].map(([, layer, name]) => `${layer}/${name}`).sort(),
    forbidden.sort(),
  );
});
