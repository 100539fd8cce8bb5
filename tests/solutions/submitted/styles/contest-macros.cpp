#include <bits/stdc++.h>
#include "../../library/debug.h"
#pragma GCC optimize("O3")
using namespace std;
#define int long long
#define endl '\n'
#define size(x) (int)(x).size()
#define row first
#define rep(i, a, b) for (int i = a; i < b; i++)
int line, number, answer, run, show, solve;
static const auto fast = [] {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cout.tie(nullptr);
    return 0;
}();

class Solution {
    int memo[50'005], seen[50'005], spare[300'000];
    int lead(vector<int>& a, int i) {
        if (i >= size(a)) return 0;
        if (seen[i]) return memo[i];
        int best = LLONG_MIN, taken = 0;
        rep(j, i, min(i + 3, size(a))) best = max(best, (taken += a[j]) - lead(a, j + 1));
        seen[i] = 1;
        return memo[i] = best;
    }
public:
    string stoneGameIII(vector<int>& a) {
        int d = lead(a, 0);
        cout << "lead " << d;
        printf("{");
        cerr << d;
        return d > 0 ? "Alice" : d < 0 ? "Bob" : "Tie";
    }
};

signed main() {
    int n;
    cin >> n;
    vector<int> a(n);
    cout << Solution().stoneGameIII(a) << endl;
}
