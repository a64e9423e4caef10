"""Exercise 2: move a tower by recursion."""


def move_tower(n: int, start: int, goal: int, spare: int) -> None:
    """Move disks 1 to n by calls of move_disk. n may be 0."""
    # BEGIN SOLUTION
    if n > 0:
        move_tower(n - 1, start, spare, goal)
        move_disk(n, start, goal)
        move_tower(n - 1, spare, goal, start)
    # END SOLUTION


def move_disk(disk: int, old: int, new: int) -> None:
    print(f"Move disk {disk} from peg {old} to peg {new}")


if __name__ == "__main__":
    move_tower(int(input()), start=1, goal=3, spare=2)
