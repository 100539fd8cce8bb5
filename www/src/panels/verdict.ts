// The answer to the stones as typed, its reason, and the link to it.

import { html, nothing } from "lit-html";
import { linkTo } from "../state/link.js";
import { grouped, headline, scoresOf } from "../ui/words.js";
import type { Panel } from "./page.js";

const TOO_LONG = "This position is too long for a link. It stays in this tab, also after a reload.";

export const verdictPanel: Panel = ({ session, redraw }) => {
  let copyResult: string | undefined;
  session.onChange(() => {
    copyResult = undefined;
  });

  async function copyLink(): Promise<void> {
    const hash = session.match && linkTo(session.match);
    copyResult = hash
      ? await copy(new URL(hash, location.href))
      : `Nothing was copied. ${TOO_LONG}`;
    redraw();
  }

  return () => {
    const { match, reading, setup } = session;
    const { solution, explanation = [] } = match?.summary ?? {};
    const count = reading.status === "read" ? reading.cases.winners.length : 0;
    const which = html` <span class="quiet">case ${grouped(setup.caseIndex + 1)} of ${grouped(count)}</span>`;
    const reasons = explanation.filter(({ code }) => code !== "result");
    return html`<div class="answer" id="answer" data-side=${solution?.winner ?? nothing}>
      <p id="verdict" role="status">${solution && headline(solution.winner, scoresOf(solution))}${count > 1 ? which : ""}</p>
      <p id="reason">${reasons.map(({ message }) => message).join(" ")}</p>
      <button id="copy-link" ?hidden=${!match} @click=${copyLink}>Copy link</button>
      <p id="link-note" class="notes" aria-live="polite">${copyResult ?? (match && !linkTo(match) ? TOO_LONG : "")}</p>
    </div>`;
  };
};

async function copy({ href }: URL): Promise<string> {
  try {
    await navigator.clipboard.writeText(href);
    return "Link copied.";
  } catch {
    return `The browser would not copy it, so here it is: ${href}`;
  }
}
