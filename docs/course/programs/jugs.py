"""Measure out an amount of water with jugs that have no marks."""

from __future__ import annotations

from itertools import permutations


def fewest_pourings(sizes: list[int], wanted: int) -> int | None:
    """The first jug starts full. None if it cannot be done."""
    layer = {(sizes[0], *[0] * (len(sizes) - 1))}
    seen = set(layer)
    pourings = 0
    while layer:
        if any(wanted in jugs for jugs in layer):
            return pourings
        reached = set()
        for jugs in layer:
            for old, new in permutations(range(len(sizes)), 2):
                amount = min(jugs[old], sizes[new] - jugs[new])
                after = list(jugs)
                after[old] -= amount
                after[new] += amount
                reached.add(tuple(after))
        layer = reached - seen
        seen |= layer
        pourings += 1
    return None
