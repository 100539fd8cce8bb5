#include <vector>
class Solution { public:
    bool stoneGameIX(vector<int>& stones) { return stnes.empty(); }
};
