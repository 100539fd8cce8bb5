// The answer to the stones as typed, its reason, and the link to it.

import { byId, setAttributes, setContent, span } from "../dom.js";
import { linkTo } from "../state/link.js";
import type { Session } from "../state/session.js";
import { grouped, headline, scoresOf } from "../words.js";

const TOO_LONG = "This position is too long for a link. It stays in this tab, also after a reload.";

export function mountVerdict(session: Session): void {
  const copy = byId<HTMLButtonElement>("copy-link");
  const note = byId("link-note");

  copy.addEventListener("click", async () => {
    const hash = session.line && linkTo(session.line);
    if (!hash) return setContent(note, `Nothing was copied. ${TOO_LONG}`);
    const link = new URL(hash, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      setContent(note, "Link copied.");
    } catch {
      setContent(note, `The browser would not copy it, so here it is: ${link}`);
    }
  });

  session.onChange(() => {
    const { line, reading, setup } = session;
    const { solution, explanation = [] } = line?.summary ?? {};
    const count = reading.status === "read" ? reading.cases.winners.length : 0;
    const which = count > 1 ? `case ${grouped(setup.caseIndex + 1)} of ${grouped(count)}` : "";
    const verdict = solution ? headline(solution.winner, scoresOf(solution)) : "";
    setContent(byId("verdict"), ...(which ? [`${verdict} `, span("quiet", which)] : [verdict]));
    setAttributes(byId("answer"), { "data-side": solution?.winner });
    const reasons = explanation.filter(({ code }) => code !== "result");
    setContent(byId("reason"), reasons.map(({ message }) => message).join(" "));
    copy.hidden = !line;
    setContent(note, line && !linkTo(line) ? TOO_LONG : "");
  });
}
