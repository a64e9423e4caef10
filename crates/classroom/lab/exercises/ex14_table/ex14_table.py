"""Exercise 14: count the loads with a table."""


def light_loads(n: int, limit: int) -> int:
    """How many loads of boxes 1 to n weigh at most limit.

    Box d weighs d * d. n is at most 60, and limit at most 10,000.
    """
    # BEGIN SOLUTION
    row = [1] * (limit + 1)  # With no boxes, only the empty load.
    for d in range(1, n + 1):
        above = row.copy()
        for w in range(d * d, limit + 1):
            row[w] = above[w] + above[w - d * d]
    return row[limit]
    # END SOLUTION


if __name__ == "__main__":
    n, limit = map(int, input().split())
    print(light_loads(n, limit))
