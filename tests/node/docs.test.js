import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(page, "utf8");

const project = mkdtempSync(join(tmpdir(), "stone-games-"));
mkdirSync(join(project, "node_modules"));
symlinkSync(resolve("."), join(project, "node_modules/stone-games"), "junction");
after(() => rmSync(project, { recursive: true }));

test("every JavaScript example runs, and prints what its comments say", () => {
  const examples = pages.flatMap((page) => [...read(page).matchAll(/^```js\n(.*?)^```/gms)]);
  assert.ok(examples.length >= 5);
  for (const [, input] of examples) {
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      input,
      cwd: project,
      encoding: "utf8",
      env: {},
    });
    const promised = [...input.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(
      ([, line]) => `${line}\n`,
    );
    assert.equal(printed, promised.join(""), input);
  }
});

test("every link in the manual leads to a file and a heading", () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)].map((link) => [page, ...link]),
  );
  assert.ok(links.length >= pages.length);
  for (const [page, link, file, anchor] of links) {
    const target = file ? join(dirname(page), file) : page;
    assert.ok(existsSync(target), `${page}: ${link}`);
    const anchors = [...read(target).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title.toLowerCase().replaceAll(" ", "-"),
    );
    assert.ok(!anchor || anchors.includes(anchor), `${page}: ${link}`);
  }
});
