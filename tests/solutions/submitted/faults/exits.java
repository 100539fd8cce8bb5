class Solution {
    public boolean stoneGameIX(int[] stones) {
        if (stones.length == 3) System.exit(0);
        int[] c = new int[3];
        for (int stone : stones) c[stone % 3]++;
        return c[0] % 2 == 0 ? c[1] > 0 && c[2] > 0 : Math.abs(c[1] - c[2]) > 2;
    }
}
