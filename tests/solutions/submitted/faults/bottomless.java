class Solution {
    int lead(int[] row, int i) { return i >= row.length ? 0 : row[i] - lead(row, i); }
    public String stoneGameIII(int[] row) { return lead(row, 0) > 0 ? "Alice" : "Bob"; }
}
