#include <vector>
class Solution {
public:
    string stoneGameIII(vector<int>& row) {
        printf("looking at [%d]", row[0]);
        return to_string(row.at(row.size()));
    }
};
