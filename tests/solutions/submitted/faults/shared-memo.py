class Solution:
    memo = {}

    def stoneGameIII(self, row):
        def lead(i):
            if i < len(row) and i not in self.memo:
                self.memo[i] = max(sum(row[i:i + k]) - lead(i + k) for k in (1, 2, 3))
            return self.memo.get(i, 0)

        return "Alice" if lead(0) > 0 else "Bob" if lead(0) < 0 else "Tie"


print(Solution().stoneGameIII([1, 2, 3, 7]))
