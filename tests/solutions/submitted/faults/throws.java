class Solution {
    public String stoneGameIII(int[] row) {
        System.out.println("looking at " + Arrays.toString(row));
        return "" + row[row.length];
    }
}
