import static org.junit.Assert.assertTrue;

public interface Interface {
    class Counting {
        public boolean stoneGameIX(int[] stones) {
            int[] count = new int[3];
            for (int stone : stones) count[stone % 3]++;
            return stoneGameIX(count[0], count[1], count[2]);
        }

        private boolean stoneGameIX(int zeros, int ones, int twos) {
            return zeros % 2 == 0 ? ones > 0 && twos > 0 : Math.abs(ones - twos) > 2;
        }
    }

    static void main(String[] args) throws Exception {
        assertTrue(new Counting().stoneGameIX(Inputs.parse("[2,1]")));
    }
}
