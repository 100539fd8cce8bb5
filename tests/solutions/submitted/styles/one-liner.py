class Solution:
    """Count the remainders, and
    print nothing."""

    stoneGameIX = lambda _, s: (lambda c: abs(c[1] - c[2]) > 2 if c[0] % 2 else c[1] * c[2] > 0)(Counter(x % 3 for x in s))
