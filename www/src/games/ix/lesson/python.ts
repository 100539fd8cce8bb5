export const PYTHON = `class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        counts = [0, 0, 0]
        for stone in stones:
            counts[stone % 3] += 1
        passes, ones, twos = counts
        if passes % 2 == 0:
            # Alice starts with the scarcer kind.
            return ones > 0 and twos > 0
        # Alice starts with the commoner kind. The chain
        # uses 2 extra, and one more must be left for Bob.
        return abs(ones - twos) > 2
`;
