// The table of verdicts, when the text holds several cases.

import { button, byId, type Child, download, el, setAttributes } from "../dom.js";
import { GAMES } from "../games/index.js";
import { type Cases, caseScores, stonesOf } from "../reading/read.js";
import type { Session } from "../state/session.js";
import { counted, grouped, headline, listed } from "../words.js";
import { VirtualList } from "./virtual-list.js";

export function mountCases(session: Session, showBoard: () => void): void {
  const section = byId("cases");
  let shown: { cases: Cases; list: VirtualList; caseIndex?: number } | undefined;

  session.onChange(() => {
    const { reading, setup } = session;
    const cases =
      reading.status === "read" && reading.cases.winners.length > 1 ? reading.cases : undefined;
    section.hidden = !cases;
    if (cases !== shown?.cases) {
      section.replaceChildren();
      shown = cases && { cases, list: drawTable(cases) };
    }
    if (!shown || shown.caseIndex === setup.caseIndex) return;
    shown.caseIndex = setup.caseIndex;
    shown.list.update(shown.cases.winners.length, setup.caseIndex);
  });

  function drawTable(cases: Cases): VirtualList {
    const cell = (...children: Child[]) => el("div", { role: "cell" }, ...children);
    const list = new VirtualList({
      label: "Cases",
      className: "case-rows",
      itemSize: 2.75,
      isTable: true,
      hasAllKeys: true,
      paint(control, index, row) {
        const isOpen = index === session.setup.caseIndex;
        const label = `Open case ${index + 1} on the board`;
        setAttributes(control, { "aria-label": label, "aria-current": isOpen }).textContent =
          grouped(index + 1);
        if (control.parentElement !== row) return;
        const winner = cases.winners[index] ?? "Tie";
        const note = cases.notes[index]
          ? [el("span", { class: "tag", title: cases.notes[index] }, "Note"), " "]
          : [];
        row.append(
          cell(control),
          cell(...note, listed(stonesOf(cases, index), 24)),
          cell(el("span", { "data-side": winner }, headline(winner, caseScores(cases, index)))),
        );
      },
      choose(index) {
        session.chooseCase(index);
        showBoard();
      },
    });
    const count = cases.winners.length;
    const headers = ["Case", "Row", "Verdict"].map((name) =>
      el("div", { role: "columnheader" }, name),
    );
    const save = async () =>
      download(
        `verdicts-${session.setup.game}.csv`,
        await csv(cases, session.setup.maxTake ?? GAMES[session.setup.game].defaultMaxTake),
      );
    section.append(
      el(
        "div",
        { class: "bar spread" },
        el("h2", { id: "cases-title" }, counted(count, "case")),
        button("Download CSV", save),
      ),
      el(
        "div",
        { role: "table", "aria-label": "Verdicts", "aria-rowcount": count + 1 },
        el("div", { role: "row", "aria-rowindex": 1 }, ...headers),
        list.element,
      ),
    );
    return list;
  }
}

/** A spreadsheet would run a cell that starts like a formula, and notes quote the user's text. */
const textCell = (text: string) => `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;

async function csv(cases: Cases, maxTake: string | undefined): Promise<string[]> {
  const scoreHeaders = cases.scores.length > 0 ? ["alice", "bob"] : [];
  const option = maxTake === undefined ? {} : { maxTake: Number(maxTake) };
  // The mark tells Excel that this is UTF-8.
  const rows = [
    `\ufeff${["case", "line", "count", "winner", ...scoreHeaders, ...Object.keys(option), "stones", "notes"]}\r\n`,
  ];
  let lastPause = performance.now();
  for (const [index, winner] of cases.winners.entries()) {
    const stones = stonesOf(cases, index);
    const scores = Object.values(caseScores(cases, index) ?? {});
    const texts = [`[${stones.join()}]`, (cases.notes[index] ?? "").replaceAll("\n", " ")].map(
      textCell,
    );
    rows.push(
      `${[index + 1, cases.lines[index], stones.length, winner, ...scores, ...Object.values(option), ...texts]}\r\n`,
    );
    if (performance.now() - lastPause < 30) continue;
    await new Promise((resume) => setTimeout(resume));
    lastPause = performance.now();
  }
  return rows;
}
