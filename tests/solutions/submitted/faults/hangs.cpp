class Solution {
public:
    bool stoneGameIX(vector<int>& stones) {
        while (true) cout << stones[0] << endl;
    }
};
