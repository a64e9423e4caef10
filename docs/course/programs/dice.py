"""Count the ways to land on a square with throws of a die."""


def count_ways(square: int) -> int:
    ways = [1]  # There is one way to stay on square 0: no throws.
    for _ in range(square):
        ways.append(sum(ways[-6:]))  # The last six, or all so far.
    return ways[square]
