#include <vector>
namespace leetcode {
namespace p2029 {
struct Solution {
    bool stoneGameIX(const std::vector<int> stones) const;
};

bool Solution::stoneGameIX(const std::vector<int> stones) const {
    int c[3]{};
    for (auto stone : stones) ++c[stone % 3];
    return c[0] & 1 ? abs(c[1] - c[2]) > 2 : c[1] && c[2];
}
}
}
