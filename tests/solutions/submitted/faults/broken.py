class Solution:
    def stoneGameIX(self, stones):
        return stones +* 2
