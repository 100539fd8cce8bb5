class Solution:
    def stoneGameIX(self, stones):
        print(stones)
