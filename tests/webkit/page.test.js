// The page's main jobs in WebKit, the engine of Safari. Chromium and Firefox run all of tests/page/.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { serve } from "../../scripts/serve.js";
import { eventually, startWebKit } from "./driver.js";

let site, browser;
before(async () => {
  site = await serve("www/dist");
  browser = await startWebKit();
});
after(async () => {
  site.server.close().closeAllConnections();
  await browser?.close();
});

function shows(selector, pattern) {
  const read = (selector) =>
    document.querySelector(selector).textContent.replace(/\s+/g, " ").trim();
  return eventually(async () => assert.match(await browser.evaluate(read, selector), pattern));
}

test("a verdict, and a move with its grade", async () => {
  await browser.open(`${site.url}#game=III&stones=-1,-2,-3`);
  await shows("#verdict", /^Tie, -3 to -3/);
  await browser.click("Take 1");
  await shows("#turn", /Bob to move/);
  await shows("#commentary", /Blunder/);
});
