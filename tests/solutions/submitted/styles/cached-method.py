class Solution:
    @cache
    def lead(self, i):
        if i >= len(self.row):
            return 0
        return max(sum(self.row[i:i + k]) - self.lead(i + k) for k in (1, 2, 3))

    def stoneGameIII(self, stoneValue: List[int]) -> str:
        # Entries of earlier cases would slow the later ones.
        assert self.lead.cache_info().currsize == 0
        self.row = stoneValue
        lead = self.lead(0)
        return "Alice" if lead > 0 else "Bob" if lead < 0 else "Tie"
