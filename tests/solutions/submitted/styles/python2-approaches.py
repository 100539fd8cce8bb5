# Approach 1: plain recursion, too slow
class Solution(object):
    def stoneGameIII(self, A):
        def go(i):
            return max([sum(A[i:i + k]) - go(i + k) for k in (1, 2, 3)]) if i < len(A) else 0
        return ["Tie", "Alice", "Bob"][cmp(go(0), 0)]

# Approach 2: a table
class Solution(object):
    def stoneGameIII(self, A):
        lead = [-sys.maxint] * len(A) + [0] * 3
        for i in xrange(len(A) - 1, -1, -1):
            lead[i] = max(sum(A[i:i + k]) - lead[i + k] for k in (1, 2, 3))
        print "lead", lead[0]  # debugging
        return ["Tie", "Alice", "Bob"][cmp(lead[0], 0)]

class Solution(object):
    def stoneGame(self, piles):
        return True
