// `npm run build`: the package to dist/ and the site to www/dist/.

import { buildPackage } from "./build/package.js";
import { buildSite } from "./build/site.js";
import { measureSizes } from "./build/size.js";
import { buildWasm } from "./build/wasm.js";
import { setUpPackages } from "./setup/npm.js";
import { say } from "./shell.js";

setUpPackages(".");
await buildWasm();
await buildPackage();
await buildSite();
for (const { report } of measureSizes()) say(report);
