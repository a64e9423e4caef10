"""Move a tower by counting in Gray code."""


def gray(k: int) -> int:
    """The Gray code of a number."""
    return k ^ (k >> 1)


def move_tower(n: int, start: int, goal: int, spare: int) -> None:
    """Move disks 1 to n by calls of move_disk. n may be 0."""
    circle = [start, goal, spare]
    place = [0] * (n + 1)  # Where in the circle each disk is.
    for k in range(1, 2**n):
        flipped = gray(k - 1) ^ gray(k)
        disk = flipped.bit_length()
        # Disks n, n - 2, ... go one peg forwards.
        # The others go two, which is one backwards.
        stride = 1 if disk % 2 == n % 2 else 2
        old = place[disk]
        new = (old + stride) % 3
        place[disk] = new
        move_disk(disk, circle[old], circle[new])


def move_disk(disk: int, old: int, new: int) -> None:
    print(f"Move disk {disk} from peg {old} to peg {new}")


if __name__ == "__main__":
    move_tower(int(input()), start=1, goal=3, spare=2)
