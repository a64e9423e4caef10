"""The puzzle of the front page, which solves itself."""

from collections.abc import Iterator

from canvas import DISKS, INK, Canvas

PEGS = [60, 170, 280]
GROUND, LIFTED, THICKNESS = 112, 14, 18
SECONDS_PER_MOVE = 0.8
IF_WANTED = "screen and (prefers-reduced-motion: no-preference)"


def moves(n: int, start: int, goal: int) -> Iterator[tuple[int, int]]:
    if n > 0:
        spare = 3 - start - goal
        yield from moves(n - 1, start, spare)
        yield start, goal
        yield from moves(n - 1, spare, goal)


def height_of(level: int) -> float:
    return GROUND - (level + 0.5) * THICKNESS - 2


def draw() -> None:
    n = len(DISKS)
    canvas = Canvas("Four disks go from peg A to peg C", 138)
    for x, name in zip(PEGS, "ABC"):
        canvas.line(x, 30, x, GROUND, width=5)
        canvas.text(x, GROUND + 14, name)
    canvas.line(8, GROUND, 332, GROUND, colour=INK, width=4)

    # Each disk's places, with the time in moves. It rests at both ends.
    pegs = [list(range(n, 0, -1)), [], []]
    paths = {d: [(0.0, PEGS[0], height_of(n - d))] for d in pegs[0]}
    for step, (old, new) in enumerate(moves(n, 0, 2), start=1):
        disk = pegs[old].pop()
        paths[disk] += [
            (step, PEGS[old], height_of(len(pegs[old]))),
            (step + 0.25, PEGS[old], LIFTED),
            (step + 0.6, PEGS[new], LIFTED),
            (step + 0.85, PEGS[new], height_of(len(pegs[new]))),
        ]
        pegs[new].append(disk)

    end = 2**n + 2
    time = round(end * SECONDS_PER_MOVE)
    rules = []
    for disk, path in paths.items():
        _, left, top = path[0]
        box = canvas.box(left, top, 18 + 20 * disk, 17, DISKS[disk - 1])
        box.set("id", f"disk{disk}")
        places = " ".join(
            f"{step / end:.1%} {{ transform: "
            f"translate({x - left}px, {y - top:g}px) }}"
            for step, x, y in [*path, (end, *path[-1][1:])]
        )
        rules += [
            f"@keyframes disk{disk} {{ {places} }}",
            f"#disk{disk} {{ animation: disk{disk} {time}s infinite }}",
        ]
    lines = [f"@media {IF_WANTED} {{", *rules]
    canvas.add("style").text = "\n".join([*lines, "}"])
    canvas.save("moving")
