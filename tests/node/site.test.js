import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { filesIn } from "../../scripts/build/fresh.js";
import { measureSizes } from "../../scripts/build/size.js";
import packed from "../../target/generated/module.js";

test("the package and the site fit their download budgets", () => {
  for (const { size, budget, report } of measureSizes())
    assert.ok(size > 0 && size <= budget, report);
});

test("the site holds the wasm once", () => {
  const copies = filesIn("www/dist").flatMap((file) =>
    readFileSync(file, "utf8")
      .split(packed)
      .slice(1)
      .map(() => file),
  );
  assert.deepEqual(copies, ["www/dist/stone-games.js"]);
});

test("the site carries the licence of each library, runtime and crate that it ships", () => {
  const titles = readFileSync("www/dist/third-party-licences.txt", "utf8").match(
    /(?<=={80}\n)\S+/g,
  );
  const shipped = "@codemirror/view fflate idb-keyval lit-html lodash pyodide sucrase wasm-bindgen";
  for (const name of shipped.split(" ")) assert.ok(titles.includes(name), name);
  assert.ok(!titles.includes("esbuild"));
});

test("npm start's script prints an address that serves the page, and nothing above it", async (context) => {
  const server = spawn(process.execPath, ["scripts/start.js"], {
    env: { ...process.env, PORT: "0" },
  });
  context.after(() => server.kill() && once(server, "exit"));
  let url;
  for await (const line of createInterface({ input: server.stdout })) {
    url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (url) break;
  }
  assert.match(
    await (await fetch(url)).text(),
    /Content-Security-Policy"\s+content="default-src 'none'/,
  );
  assert.equal((await fetch(`${url}..%2Ftsconfig.json`)).status, 404);
});
