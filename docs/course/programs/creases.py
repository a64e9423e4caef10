"""Find one crease in a strip of paper that was folded n times."""


def is_valley(n: int, k: int) -> bool:
    """Whether crease k, from 1 to 2**n - 1, is a valley."""
    middle: int = 2 ** (n - 1)
    is_turned_over = False
    while k != middle:
        if k > middle:
            k = 2 * middle - k  # The crease on which it lay.
            is_turned_over = not is_turned_over
        middle //= 2
    return not is_turned_over
