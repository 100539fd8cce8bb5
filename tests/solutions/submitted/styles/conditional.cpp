#define int long long
#if 1
class Solution {
public:
    int stoneGameIX(vector<signed>& stones) {
        int c[3] = {};
        for (int stone : stones) c[stone % 3]++;
        return c[0] % 2 ? abs(c[1] - c[2]) > 2 : min(c[1], c[2]);
    }
};
#else
class Solution {
public:
    bool stoneGameIX(vector<signed>& stones) { return false; }
};
#endif
