class Solution {
    int lead(vector<int>& row, int i) { return i >= row.size() ? 0 : row[i] - lead(row, i); }
public:
    string stoneGameIII(vector<int>& row) { return lead(row, 0) > 0 ? "Alice" : "Bob"; }
};
