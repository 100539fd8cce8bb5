class Solution:
    def stoneGameIII(self, row):
        print("looking at", row)
        return row[len(row)]
