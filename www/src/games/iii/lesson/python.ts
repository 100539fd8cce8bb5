export const PYTHON = `class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        # d[i]: the mover's lead on the stones from i on.
        d = [0] * (n + 1)
        for i in reversed(range(n)):
            leads = []
            points = 0
            for take in range(1, min(3, n - i) + 1):
                points += stoneValue[i + take - 1]
                leads.append(points - d[i + take])
            d[i] = max(leads)
        if d[0] == 0:
            return "Tie"
        return "Alice" if d[0] > 0 else "Bob"
`;
