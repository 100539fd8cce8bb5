package mine;
class Solution {
    boolean stoneGameIX(int[] stones) { return stnes.length > 0; }
}
