class Solution:
    def stoneGameIX(self, stones):
        print("before the loop")
        while stones:
            pass
