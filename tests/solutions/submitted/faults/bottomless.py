class Solution:
    def stoneGameIII(self, row):
        @cache
        def lead(i):
            return row[0] - lead(i)
        return lead(0)
