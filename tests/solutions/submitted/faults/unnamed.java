class Solution {
    public int stoneGameVII(int[] stones) {
        return 0; // not stoneGameIII(int[] stones) {
    }
}
