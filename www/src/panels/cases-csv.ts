// The table of cases as a CSV file.

import { type Cases, caseScores, stonesOf } from "../reading/read.js";

/** A spreadsheet would run a cell that starts like a formula, and notes quote the user's text. */
const textCell = (text: string) => `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;

export async function casesCsv(cases: Cases, maxTake: string | undefined): Promise<string[]> {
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
