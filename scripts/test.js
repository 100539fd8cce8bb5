// `npm test [-- group …]`: installs what is missing, builds, and runs every check or the named groups.

import "./build.js";
import { setUpPackages } from "./setup/npm.js";
import { fail, say } from "./shell.js";
import { GROUPS, notRun } from "./test/groups.js";

const names = Object.keys(GROUPS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) fail(`There is no group "${unknown}". The groups are ${names.join(", ")}.`);

setUpPackages("tests");
for (const [name, runGroup] of Object.entries(GROUPS)) {
  if (!chosen.includes(name)) continue;
  say(`\n== ${name}`);
  const start = performance.now();
  runGroup();
  say(`== ${name} took ${Math.round((performance.now() - start) / 1000)} s`);
}

const all = chosen === names ? "Every check" : `The checks of ${chosen.join(" and ")}`;
say(`\n${all} passed${notRun.length > 0 ? `, but for ${notRun.join(", and ")}` : ""}.`);
