package com.example.leetcode.dp;

import java.util.HashMap;
import static java.lang.Math.max;
import javafx.util.Pair;
import org.junit.Assert;

/** 石子游戏 III, as an editor's plugin lays it out. */
public class StoneGameIII {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        Solution solution = new StoneGameIII().new Solution();
        System.out.println(solution.stoneGameIII(new int[] {in.nextInt()}));
    }

    @Test
    public void example() {
        Assert.assertEquals("Bob", new Solution().stoneGameIII(new int[] {1, 2, 3, 7}));
    }

    class Solution {
        Map<Pair<Integer, Boolean>, Integer> memo = new HashMap<>();

        public String stoneGameIII(int[] stoneValue) {
            int lead = lead(stoneValue, 0, true);
            System.out.print(lead);
            return lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie";
        }

        private int lead(int[] a, int i, boolean alice) {
            if (i >= a.length) return 0;
            Pair<Integer, Boolean> key = new Pair<>(i, alice);
            if (memo.containsKey(key)) return memo.get(key);
            int best = Integer.MIN_VALUE;
            for (int j = i, taken = 0; j < a.length && j < i + 3; j++)
                best = max(best, (taken += a[j]) - lead(a, j + 1, !alice));
            memo.put(key, best);
            return best;
        }
    }
}
