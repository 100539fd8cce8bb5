import no_such_module as fast

class Solution:
    def stoneGameIX(self, stones):
        return fast.solve(stones)
