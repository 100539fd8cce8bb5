import { byId, setAttributes } from "../dom.js";
import { recalled, remember } from "../state/choices.js";

const TABS = ["play", "working", "check"] as const;
export type Tab = (typeof TABS)[number];

/** Returns the way to show a tab. */
export function mountTabs(onShow: () => void): (tab: Tab) => void {
  function show(chosen: Tab): void {
    for (const tab of TABS) {
      setAttributes(byId(`${tab}-tab`), {
        "aria-selected": tab === chosen,
        tabindex: tab === chosen ? 0 : -1,
      });
      byId(tab).hidden = tab !== chosen;
    }
    remember("tab", chosen);
    onShow();
  }

  for (const [index, tab] of TABS.entries()) {
    byId(`${tab}-tab`).addEventListener("click", () => show(tab));
    byId(`${tab}-tab`).addEventListener("keydown", (event) => {
      const place = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      const next = place === undefined || event.altKey ? undefined : TABS.at(place % TABS.length);
      if (!next) return;
      event.preventDefault();
      show(next);
      byId(`${next}-tab`).focus();
    });
  }
  show(recalled("tab", TABS));
  return show;
}
