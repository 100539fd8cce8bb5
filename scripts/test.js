// `npm test`: installs what is missing, builds, and runs every check.

import "./build.js";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { filesIn } from "./build/fresh.js";
import { TSC } from "./build/package.js";
import { installDebian, setUpBrowsers } from "./setup/browsers.js";
import { setUpCompilers } from "./setup/compilers.js";
import { setUpPackages } from "./setup/npm.js";
import { setUpRust, WASM_TARGET } from "./setup/rust.js";
import { fail, onPath, run, runNode, say } from "./shell.js";

setUpPackages("tests");
setUpRust();
const browsers = setUpBrowsers();
const missingCompilers = setUpCompilers();
// For the install from git.
if (!onPath("git")) installDebian(["git"]);

const gaps = browsers.flatMap(({ name, path, driver, driverName }) => {
  if (!path) return [`every test in ${name}, which was not found`];
  return driver ? [] : [`wasm-bindgen-test in ${name}, for want of ${driverName}`];
});
gaps.push(...missingCompilers.map((name) => `the tests that need ${name}, which was not found`));
if (process.env.CI && gaps.length > 0) fail(`CI must run ${gaps.join(", and ")}.`);

const forWasm = ["--features", "wasm", "--target", WASM_TARGET];

say("\n== Formatting, linters and types");
run("cargo", ["fmt", "--check"]);
for (const target of [["--features", "wasm"], [], forWasm]) {
  run("cargo", [
    "clippy",
    "--quiet",
    "--locked",
    "--all-targets",
    ...target,
    "--",
    "-D",
    "warnings",
  ]);
}
runNode("tests/node_modules/@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
for (const project of [".", "src/cli", "src/harness", "scripts", "benches", "www"])
  runNode(TSC, ["--project", project]);

say("\n== Rust, natively");
run("cargo", ["test", "--quiet", "--locked", "--features", "wasm"]);

for (const { name, path, driver, driverName } of browsers) {
  if (!path || !driver) continue;
  say(`\n== The wasm exports in ${name}`);
  const capabilities = resolve("target/webdriver.json");
  const options = { binary: path, args: ["--disable-background-networking"] };
  const wanted =
    name === "Firefox"
      ? { "moz:firefoxOptions": { binary: path } }
      : { "goog:chromeOptions": options };
  writeFileSync(capabilities, JSON.stringify(wanted));
  const env = {
    [driverName.toUpperCase()]: driver,
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
  };
  run("cargo", ["test", "--locked", "--lib", ...forWasm], { env });
}

/** @param {string} folder */
const nodeTests = (folder) => [
  ...["--test", "--test-reporter=spec"],
  ...filesIn(folder).filter((file) => file.endsWith(".test.js")),
];

say("\n== The package in Node");
run(process.execPath, nodeTests("tests/node"));

say("\n== The command");
// Much of their time is spent waiting for a limit to run out.
run(process.execPath, ["--test-concurrency=2", ...nodeTests("tests/command")]);

for (const { name, path } of browsers) {
  if (!path) continue;
  say(`\n== The page in ${name}`);
  run(process.execPath, nodeTests("tests/page"), { env: { TEST_BROWSER: name } });
}

say("\n== Installing the package");
run(process.execPath, nodeTests("tests/install"));

say(
  gaps.length > 0 ? `\nPassed, but could not run ${gaps.join(", nor ")}.` : "\nEvery check passed.",
);
