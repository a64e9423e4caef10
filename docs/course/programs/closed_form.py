"""Move a tower by the closed form."""


def move_tower(n: int, start: int, goal: int, spare: int) -> None:
    pegs = [start, spare, goal] if n % 2 == 1 else [start, goal, spare]
    for k in range(1, 2**n):
        b = k & -k  # The value of the lowest 1 in k.
        old = pegs[(k - b) % 3]
        new = pegs[(k + b) % 3]
        move_disk(b.bit_length(), old, new)


def move_disk(disk: int, old: int, new: int) -> None:
    print(f"Move disk {disk} from peg {old} to peg {new}")


if __name__ == "__main__":
    move_tower(int(input()), start=1, goal=3, spare=2)
