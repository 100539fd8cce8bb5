function stoneGameIII(row: number[]): string {
  console.log("looking at", row);
  return row[row.length].toString();
}
