// Approach 1
public class Solution {
    public boolean stoneGameIX(int[] stones) { return true; }
}

// Approach 2
public final class Solution {
    public boolean stoneGameIX(int[] a) { return false; }

    public static boolean stoneGameIX(int[] stones) {
        Map<Integer, Long> c = Arrays.stream(stones).boxed().collect(Collectors.groupingBy(s -> s % 3, Collectors.counting()));
        return wins(c.getOrDefault(0, 0L), c.getOrDefault(1, 0L), c.getOrDefault(2, 0L));
    }

    static boolean wins(long zeros, long ones, long twos) {
        return wins(zeros) ? Math.abs(ones - twos) > 2 : ones > 0 && twos > 0;
    }

    static boolean wins(long zeros) { return zeros % 2 == 1; }
}
