"""Count the moves of the Frame-Stewart method, in three ways."""

from functools import cache


def on_three(n: int) -> int:
    """The moves of n disks on three pegs: 2**n - 1."""
    return (1 << n) - 1


def plain(n: int) -> int:
    if n == 0:
        return 0
    return min(2 * plain(m) + on_three(n - m) for m in range(n))


@cache  # Works each answer out once, and then remembers it.
def remembered(n: int) -> int:
    if n == 0:
        return 0
    return min(2 * remembered(m) + on_three(n - m) for m in range(n))


def from_table(disks: int) -> int:
    s = [0]  # s[n] is the count for n disks.
    for n in range(1, disks + 1):
        s.append(min(2 * s[m] + on_three(n - m) for m in range(n)))
    return s[disks]


if __name__ == "__main__":
    print(from_table(int(input())))
