// The table of verdicts, when the text holds several cases.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { FACTS } from "../facts/index.js";
import { type Cases, caseScores, stonesOf } from "../reading/read.js";
import { download } from "../ui/controls.js";
import { virtualList } from "../ui/virtual-list.js";
import { abridged, counted, grouped, headline } from "../ui/words.js";
import { casesCsv } from "./cases-csv.js";
import type { Panel } from "./page.js";

export const casesPanel: Panel = ({ session, showBoard }) => {
  async function downloadCsv(cases: Cases): Promise<void> {
    const { game, maxTake = FACTS[game].defaultMaxTake } = session.setup;
    download(`verdicts-${game}.csv`, await casesCsv(cases, maxTake));
  }

  function row(cases: Cases, index: number) {
    const winner = cases.winners[index] ?? "Tie";
    const note = cases.notes[index];
    return html`
      <div role="cell"><button aria-label="Open case ${index + 1} on the board"
        aria-current=${index === session.setup.caseIndex}>${grouped(index + 1)}</button></div>
      <div role="cell">${note && html`<span class="tag" title=${note}>Note</span> `}${abridged(stonesOf(cases, index), 24)}</div>
      <div role="cell"><span data-side=${winner}>${headline(winner, caseScores(cases, index))}</span></div>`;
  }

  return () => {
    const { reading, setup } = session;
    if (reading.status !== "read" || reading.cases.winners.length < 2)
      return html`<section id="cases" hidden></section>`;
    const { cases } = reading;
    const count = cases.winners.length;
    const rows = virtualList({
      label: "Cases",
      className: "case-rows",
      count,
      itemSize: 2.75,
      isTable: true,
      hasAllKeys: true,
      inView: { first: setup.caseIndex },
      item: (index) => row(cases, index),
      choose(index) {
        session.chooseCase(index);
        showBoard();
      },
    });
    return html`<section id="cases" class="card padded" aria-labelledby="cases-title">
      <div class="bar spread">
        <h2 id="cases-title">${counted(count, "case")}</h2>
        <button @click=${() => downloadCsv(cases)}>Download CSV</button>
      </div>
      <div role="table" aria-label="Verdicts" aria-rowcount=${count + 1}>
        <div role="row" aria-rowindex="1">${["Case", "Row", "Verdict"].map((name) => html`<div role="columnheader">${name}</div>`)}</div>
        ${keyed(cases, rows)}
      </div>
    </section>`;
  };
};
