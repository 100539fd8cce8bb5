class Solution {
    public boolean stoneGameIX(int[] stones) {
        for (int i = 0; i < stones.length; ) System.err.println(i);
        return false;
    }
}
