class Solution {
    vector<int> count;
public:
    bool stoneGameIX(vector<int>& stones) {
        for (int stone : stones) count[stone % 3]++;
        return count[1] > 0;
    }
};
