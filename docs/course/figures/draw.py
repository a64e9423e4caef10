"""Draw the figures that `hanoi draw` cannot. Run it in this folder."""

from math import cos, sin, tau

import moving
from canvas import DISKS, FAINT, INK, MARK, MARKED, PALE, PAPER, Canvas


def frames() -> None:
    canvas = Canvas("The stack of frames, after rows 2 and 4", 262)
    first_call = ["n = 2, x = 1, k = 1", "", "after the first call"]
    stacks = {
        2: [
            first_call,
            ["n = 1, x = 3, k = 0", "", "after the first call"],
            ["n = 0, x = 10", "", "top of the function"],
        ],
        4: [
            first_call,
            [
                "n = 1, x = 3, k = 0",
                "first = 11",
                "after the second call",
            ],
            ["n = 0, x = 11", "", "top of the function"],
        ],
    }
    for x, (row, stack) in zip([87, 253], stacks.items()):
        canvas.text(x, 16, f"After row {row}")
        for y, (known, result, place) in zip([218, 144, 70], stack):
            canvas.box(x, y, 154, 68, PALE)
            canvas.text(x, y - 20, known)
            canvas.text(x, y, result)
            canvas.text(x, y + 20, place, MARK)
    canvas.save("frames")


def rings(position: str) -> None:
    canvas = Canvas(f"Five rings, in the position {position}", 212)
    canvas.line(8, 62, 332, 62, colour=INK, width=6)
    canvas.line(20, 150, 320, 150, width=6)
    free = [len(position) - 1, position.rindex("1") - 1]
    for place, bit in enumerate(position):
        x, y = 76 + 56 * place, 62 if bit == "1" else 100
        canvas.line(x, y + 22, x, 150)
        colour = MARK if place in free else FAINT
        ring = canvas.add("circle", cx=x, cy=y, r=22, stroke=colour)
        ring.attrib |= {"fill": "none", "stroke-width": "5"}
        canvas.text(x, 172, len(position) - place)
        canvas.text(x, 196, bit)
        if place in free:
            canvas.text(x, 18, "may move", MARK)
    canvas.text(26, 172, "Ring")
    canvas.text(26, 196, "Bit")
    canvas.text(22, 46, "Bar")
    canvas.save("rings")


def players(name: str, title: str, notes: list[str]) -> None:
    """A circle, with a note outside each player. Some are out."""
    canvas = Canvas(title, 250)
    canvas.add(
        "circle", cx=170, cy=128, r=78, fill="none", stroke=FAINT
    )
    for index, note in enumerate(notes):
        angle = tau * index / len(notes)
        across, up = sin(angle), cos(angle)
        is_out = "out" in note
        x, y = 170 + 78 * across, 128 - 78 * up
        canvas.circle(x, y, 16, PALE if is_out else DISKS[0])
        canvas.text(x, y, index + 1)
        colour = INK if is_out else MARK
        canvas.text(170 + 130 * across, 128 - 109 * up, note, colour)
    canvas.save(name)


def trips() -> None:
    canvas = Canvas("The parts of a short and of a long trip", 474)
    # The pegs of disk n and of the smaller disks, between the parts.
    short = ["AA", "AC", "BC", "BB"]
    long = ["AA", "AC", "BC", "BA", "CA", "CC"]
    canvas.text(86, 16, "A short trip, A→B")
    canvas.text(254, 16, "A long trip, A→C")
    for middle, positions in (86, short), (254, long):
        place = {"A": middle - 48, "B": middle, "C": middle + 48}
        for row, position in enumerate(positions):
            largest, others = position[0], position[1]
            y = 76 + 74 * row
            for x in place.values():
                canvas.line(x, y - 36, x, y, width=3)
            canvas.line(middle - 74, y, middle + 74, y, colour=INK)
            canvas.box(place[largest], y - 6, 44, 10, DISKS[2])
            lift = 11 if largest == others else 0
            canvas.box(place[others], y - 11 - lift, 28, 20, PALE)
        for row, (old, new) in enumerate(zip(positions, positions[1:])):
            pegs_on = (ord(new[1]) - ord(old[1])) % 3
            part = ["disk n", "short", "long"][pegs_on]
            mover = 1 if pegs_on else 0
            words = f"↓ {part}, {old[mover]}→{new[mover]}"
            canvas.text(middle, 95 + 74 * row, words, MARK)
        for peg, x in place.items():
            canvas.text(x, 90 + 74 * (len(positions) - 1), peg)
    canvas.save("trips")


def repeats(disks: int) -> None:
    canvas = Canvas(f"The calls that work out s({disks})", 236)
    seen = set()

    def call(n: int, left: float, width: float, y: int) -> None:
        x, inner_left = left + width / 2, left
        for m in range(n):
            # A call's width is its share of the calls for no disks.
            share = width * 2 ** max(m - 1, 0) / 2 ** (n - 1)
            canvas.line(x, y, inner_left + share / 2, y + 49)
            call(m, inner_left, share, y + 49)
            inner_left += share
        canvas.box(x, y, 36, 24, MARKED if n in seen else PAPER)
        canvas.text(x, y, f"s({n})")
        seen.add(n)

    call(disks, 6, 328, 20)
    canvas.save("repeats")


def floor() -> None:
    canvas = Canvas("One tile in the middle of a floor of 8 by 8", 228)
    colours = {(6, 1): INK}
    colours |= dict.fromkeys([(3, 3), (3, 4), (4, 4)], DISKS[1])
    for x in range(8):
        for y in range(8):
            # The quarters stand a little apart.
            across, down = 26 * x + x // 4 * 6, 26 * y + y // 4 * 6
            fill = colours.get((x, y), PAPER)
            canvas.box(76 + across, 20 + down, 24, 24, fill)
    canvas.save("floor")


if __name__ == "__main__":
    moving.draw()
    frames()
    rings("10110")
    players(
        "five-players",
        "Five players, and the order in which they drop out",
        ["out 3rd", "out 1st", "stays", "out 2nd", "out 4th"],
    )
    players(
        "ten-players",
        "Ten players after one round, with their new numbers",
        [note for new in "12345" for note in (f"now {new}", "out")],
    )
    trips()
    repeats(4)
    floor()
