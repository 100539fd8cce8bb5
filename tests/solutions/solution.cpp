// Right for both games while the two constants stay as they are.
const int FLOOR = -1000000000;
const int GAP = 2;

class Solution {
public:
    string stoneGameIII(vector<int>& stones) {
        int n = stones.size();
        vector<int> lead(n + 1, FLOOR);
        lead[n] = 0;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i, taken = 0; j < min(i + 3, n); j++) {
                taken += stones[j];
                lead[i] = max(lead[i], taken - lead[j + 1]);
            }
        }
        return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
    }

    bool stoneGameIX(vector<int>& stones) {
        int count[3] = {};
        for (int stone : stones) count[stone % 3]++;
        return count[0] % 2 ? abs(count[1] - count[2]) > GAP : count[1] > 0 && count[2] > 0;
    }
};
