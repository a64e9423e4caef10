"""Turn a row of coins to heads, three neighbours at a time."""

from __future__ import annotations


def fewest_turns(row: str) -> int | None:
    """For a row such as "THHT". None if it cannot be done."""
    is_tails = [coin == "T" for coin in row]
    turns = 0
    for left in range(len(row) - 2):
        if is_tails[left]:
            for place in range(left, left + 3):
                is_tails[place] = not is_tails[place]
            turns += 1
    return None if any(is_tails) else turns
