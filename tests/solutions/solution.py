# Right for both games while the two constants stay as they are.
FLOOR = -10**9
GAP = 2


class Solution:
    def stoneGameIII(self, stones):
        lead = [0] * (len(stones) + 1)
        for i in reversed(range(len(stones))):
            best, taken = FLOOR, 0
            for j in range(i, min(i + 3, len(stones))):
                taken += stones[j]
                best = max(best, taken - lead[j + 1])
            lead[i] = best
        return "Alice" if lead[0] > 0 else "Bob" if lead[0] < 0 else "Tie"

    def stoneGameIX(self, stones):
        zeros, ones, twos = map([stone % 3 for stone in stones].count, range(3))
        return abs(ones - twos) > GAP if zeros % 2 else ones > 0 and twos > 0
