import { test } from "node:test";
import { useSite } from "./harness.js";

const site = useSite();

test("a cell of III's table shows its sums and the cells that they use", async () => {
  const tab = await site.open("#game=III&stones=1,-2,3,7,5");
  await tab.click("Working");
  await tab.shows(".cells b", "-2 | 3 | 15 | 12 | 5 | 0");
  await tab.click("Cell 1,");
  await tab.shows(".candidates code", "-2 − 15 = -17 | -2 + 3 − 12 = -11 | -2 + 3 + 7 − 5 = 3");
  await tab.shows(".cells .used .index", "2 | 3 | 4");
});

test("IX's working shows the branch, and where each first move leads", async () => {
  const tab = await site.open("#game=IX&stones=4,8,6,7,10,9,5,13");
  await tab.click("Working");
  await tab.shows(".counts b", "2 | 4 | 2");
  await tab.shows("tr[aria-current=true] td", "Even | Both are there | Alice ✓ Applies");
  await tab.shows(
    "#working section:last-child li",
    "2 Alice | 0 Bob | 0 Alice | 2 Bob | 1 Alice | 1 Bob loses",
  );
  await tab.shows(
    "#working section > p",
    /a multiple of 3.* \| The stones run out with move 8.* \| On move 6 Bob needs/,
  );
  await tab.click("Try it: remainder 2");
  await tab.shows("#moves .what", "Alice takes the 8");
});
