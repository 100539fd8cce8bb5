// `npm start`: builds the site and serves it.

import "./build.js";
import { serve } from "./serve.js";
import { fail, say } from "./shell.js";

const DEFAULT_PORT = 8080;
const chosen = process.env.PORT;
if (chosen && !(/^\d+$/.test(chosen) && Number(chosen) < 65_536)) {
  fail(`PORT must be a number from 0 to 65535, not "${chosen}".`);
}

const { url } = await serve("www/dist", { port: Number(chosen || DEFAULT_PORT) }).catch((error) =>
  chosen
    ? fail(`Cannot serve on port ${chosen} (${error.code}); choose another PORT.`)
    : serve("www/dist"),
);
say(`\nStone Games is at ${url} (Ctrl+C stops it)`);
