# 石子游戏 IX — décompte
class Solution:
    def stoneGameIX(self, stones: List[int]) -> bool:
        c = Counter(s % 3 for s in stones)
        print("余数", c, file=sys.stderr)
        return abs(c[1] - c[2]) > 2 if c[0] % 2 else c[1] and c[2]
​