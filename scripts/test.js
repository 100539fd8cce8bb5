// `npm test [-- group …]`: installs what is missing, builds, and runs every check or the named groups.

import "./build.js";
import { setUpPackages } from "./setup/npm.js";
import { fail, say } from "./shell.js";
import { GROUPS, notRun } from "./test/groups.js";
import { runGroups } from "./test/schedule.js";

const names = Object.keys(GROUPS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) fail(`There is no group "${unknown}". The groups are ${names.join(", ")}.`);

setUpPackages("tests");
// All the set-up comes first, since two installers at once would get in each other's way.
const groups = Object.entries(GROUPS)
  .filter(([name]) => chosen.includes(name))
  .map(([name, setUp]) => ({ name, steps: setUp() }));
const failures = await runGroups(groups);

const all = chosen === names ? "Every check" : `The checks of ${chosen.join(" and ")}`;
if (failures.length > 0) {
  say(`\n${failures.join("\n")}`);
  // Exiting at once would cut off output that a pipe has not yet taken.
  process.exitCode = 1;
} else say(`\n${all} passed${notRun.length > 0 ? `, but for ${notRun.join(", and ")}` : ""}.`);
