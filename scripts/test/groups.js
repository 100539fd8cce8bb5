// The groups of checks, in the order in which they run. Each sets up what it needs.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { filesIn } from "../build/fresh.js";
import { TSC } from "../build/package.js";
import { installDebian, setUpBrowsers, setUpWebKit } from "../setup/browsers.js";
import { useCondaForge } from "../setup/cache.js";
import { setUpCompilers } from "../setup/compilers.js";
import { setUpRust, WASM_TARGET } from "../setup/rust.js";
import { fail, onPath, run, runNode } from "../shell.js";

const RUFF = "0.16.9";
const FOR_WASM = ["--features", "wasm", "--target", WASM_TARGET];

/** @type {string[]} What could not be run on this machine, and why. */
export const notRun = [];

/** @type {Record<string, () => void>} */
export const GROUPS = {
  lint,
  rust() {
    setUpRust();
    run("cargo", ["test", "--quiet", "--locked", "--features", "wasm"]);
  },
  wasm: wasmInBrowsers,
  node: () => runTests("tests/node"),
  command() {
    needCompilers();
    runTests("tests/command");
  },
  chromium: () => pageIn("Chromium"),
  firefox: () => pageIn("Firefox"),
  webkit() {
    if (setUpWebKit()) runTests("tests/webkit");
    else cannotRun("the page in WebKit, for want of WebKitWebDriver and xvfb-run");
  },
  install() {
    setUpBrowsers();
    needCompilers();
    if (!onPath("git")) installDebian(["git"]);
    runTests("tests/install");
  },
};

/** @param {string} what */
function cannotRun(what) {
  if (process.env.CI) fail(`CI cannot run ${what}.`);
  if (!notRun.includes(what)) notRun.push(what);
}

function needCompilers() {
  setUpRust();
  for (const name of setUpCompilers()) cannotRun(`the tests that need ${name}, which is missing`);
}

/**
 * @param {string} folder
 * @param {{ env?: Record<string, string>, filesAtOnce?: number }} [options]
 */
function runTests(folder, { env = {}, filesAtOnce = 2 } = {}) {
  const files = filesIn(folder).filter((file) => file.endsWith(".test.js"));
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${filesAtOnce}`];
  run(process.execPath, [...options, ...files], { env });
}

function lint() {
  setUpRust();
  run("cargo", ["fmt", "--check"]);
  for (const features of [[], ["--features", "serde"], ["--features", "wasm"], FOR_WASM]) {
    const options = ["--quiet", "--locked", "--all-targets", ...features];
    run("cargo", ["clippy", ...options, "--", "-D", "warnings"]);
  }
  runNode("tests/node_modules/@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  for (const project of [".", "src/cli", "src/harness", "scripts", "benches", "www"]) {
    runNode(TSC, ["--project", project]);
  }
  // The Python under tests/ is input, and is written as carelessly as real submissions are.
  if (onPath("ruff") || useCondaForge(RUFF, ["ruff"])) {
    run("ruff", ["check", "--no-cache", "--select=E4,E7,E9,F", "src"]);
  } else cannotRun("the Python linter, for want of ruff");
}

function wasmInBrowsers() {
  setUpRust();
  for (const { name, path, driver, driverName } of setUpBrowsers()) {
    if (!path || !driver) {
      cannotRun(`the wasm exports in ${name}, for want of ${path ? driverName : "the browser"}`);
      continue;
    }
    const capabilities = resolve("target/webdriver.json");
    const wanted =
      name === "Firefox"
        ? { "moz:firefoxOptions": { binary: path } }
        : { "goog:chromeOptions": { binary: path, args: ["--disable-background-networking"] } };
    writeFileSync(capabilities, JSON.stringify(wanted));
    const env = {
      [driverName.toUpperCase()]: driver,
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
    };
    run("cargo", ["test", "--locked", "--lib", ...FOR_WASM], { env });
  }
}

/** @param {string} browser */
function pageIn(browser) {
  // One test follows the page's instructions for C++ and Java.
  needCompilers();
  const isThere = setUpBrowsers().some(({ name, path }) => name === browser && path);
  // A browser keeps two cores busy by itself.
  if (isThere) runTests("tests/page", { env: { TEST_BROWSER: browser }, filesAtOnce: 1 });
  else cannotRun(`the page in ${browser}, which is missing`);
}
