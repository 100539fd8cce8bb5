// Results as Markdown tables.

/** @param {number | undefined} value */
export function figure(value) {
  if (value === undefined) return "";
  return value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0);
}

/**
 * @param {string} title
 * @param {string[]} headers
 * @param {(string | number)[][]} rows
 */
export function printTable(title, headers, rows) {
  const lines = [headers, headers.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}
