"""Check the answers of chapter 14 against brute force."""

import re
import runpy
import unittest
from itertools import combinations, permutations, product
from pathlib import Path

import coins
import creases
import dice
import floor
import four_pegs
import jugs
import packed

TOP = Path(__file__).resolve().parents[3]
EXERCISE = TOP / "crates/classroom/lab/exercises/ex14_table"


def subsets(items):
    for size in range(len(items) + 1):
        yield from combinations(items, size)


def throws_to(square):
    """Every list of throws that lands on the square."""
    if square == 0:
        return [[]]
    firsts = range(1, min(square, 6) + 1)
    return [
        [t, *rest] for t in firsts for rest in throws_to(square - t)
    ]


def pour(sizes, jugs, old, new):
    """One litre at a time."""
    jugs = list(jugs)
    while jugs[old] > 0 and jugs[new] < sizes[new]:
        jugs[old] -= 1
        jugs[new] += 1
    return jugs


def creases_by_folding(n):
    """Folds a strip of pieces, and notes which faces meet."""
    # Each pile lists its pieces from the bottom: (number, is face up).
    piles = [[(piece, True)] for piece in range(2**n)]
    is_valley = {}
    while len(piles) > 1:
        half = len(piles) // 2
        for (left, is_up), (right, _) in zip(
            *piles[half - 1 : half + 1]
        ):
            is_valley[max(left, right)] = is_up
        piles = [
            low + [(piece, not is_up) for piece, is_up in high[::-1]]
            for low, high in zip(piles[:half], piles[::-1])
        ]
    return is_valley


def unpack(text):
    """None if it is no packed text."""
    innermost = re.compile(r"(\d)\[([a-z]*)\]")
    while innermost.search(text):
        text = innermost.sub(lambda m: int(m[1]) * m[2], text)
    return text if re.fullmatch("[a-z]*", text) else None


class Answers(unittest.TestCase):
    def test_four_pegs(self):
        for n in range(13):
            moves = four_pegs.plain(n)
            self.assertEqual(four_pegs.remembered(n), moves)
            self.assertEqual(four_pegs.from_table(n), moves)

    def test_loads(self):
        program = runpy.run_path(str(EXERCISE / "ex14_table.py"))
        for n, limit in product(range(9), range(0, 210, 3)):
            loads = subsets([d * d for d in range(1, n + 1)])
            light = sum(sum(load) <= limit for load in loads)
            self.assertEqual(program["light_loads"](n, limit), light)

    def test_coins(self):
        for n in range(9):
            fewest = {}
            # A turn undoes itself, so this goes back from all heads.
            for turns in range(max(n - 1, 1)):
                for lefts in product(range(n - 2), repeat=turns):
                    turned = [
                        sum(left <= place < left + 3 for left in lefts)
                        for place in range(n)
                    ]
                    row = "".join("HT"[times % 2] for times in turned)
                    fewest.setdefault(row, turns)
            for row in map("".join, product("HT", repeat=n)):
                self.assertEqual(
                    coins.fewest_turns(row), fewest.get(row)
                )
        self.assertEqual(coins.fewest_turns("THTHHTTH"), 4)
        self.assertEqual(coins.fewest_turns("THHHHHHH"), None)

    def test_dice(self):
        ways = [len(throws_to(square)) for square in range(15)]
        self.assertEqual(list(map(dice.count_ways, range(15))), ways)
        self.assertEqual(ways[1:9], [1, 2, 4, 8, 16, 32, 63, 125])
        self.assertEqual(len(str(dice.count_ways(100))), 30)

    def test_floor(self):
        for size in 1, 2, 4, 8, 16:
            squares = sorted(product(range(size), repeat=2))
            for hole in squares:
                tiles = floor.cover(0, 0, size, hole)
                self.assertEqual(sorted(sum(tiles, [hole])), squares)
                for tile in tiles:
                    spans = [max(z) - min(z) for z in zip(*tile)]
                    self.assertEqual((len(tile), spans), (3, [1, 1]))

    def test_jugs(self):
        for sizes in [8, 5, 3], [7, 4, 3], [6, 5, 1], [8, 6, 2]:
            fewest = {}
            # The end of every list of pourings, with all its repeats.
            ends = [[sizes[0], 0, 0]]
            for pourings in range(7):
                for amount in {
                    amount for end in ends for amount in end
                }:
                    fewest.setdefault(amount, pourings)
                ends = [
                    pour(sizes, end, old, new)
                    for end in ends
                    for old, new in permutations(range(3), 2)
                ]
            for wanted in range(10):
                found = jugs.fewest_pourings(sizes, wanted)
                self.assertEqual(found, fewest.get(wanted))
        self.assertEqual(jugs.fewest_pourings([8, 5, 3], 4), 6)

    def test_creases(self):
        for n in range(1, 11):
            found = {k: creases.is_valley(n, k) for k in range(1, 2**n)}
            self.assertEqual(found, creases_by_folding(n))
        # More folds leave the first creases as they are.
        self.assertEqual(
            creases.is_valley(50, 1000), creases_by_folding(10)[1000]
        )
        self.assertTrue(creases.is_valley(50, 1000))

    def test_packed(self):
        for size in range(8):
            for parts in product(["a", "2[", "3[", "]"], repeat=size):
                text = "".join(parts)
                if (whole := unpack(text)) is not None:
                    found = packed.unpacked_length(text)
                    self.assertEqual(found, len(whole))
        deep = "1[a" * 300_000 + "]" * 300_000
        self.assertEqual(packed.unpacked_length(deep), 300_000)
