"""Exercise 3: move a tower with a stack, and no recursion.

A task is a tuple of one of two kinds:
("tower", n, start, goal, spare) is to move disks 1 to n.
("disk", n, start, goal, spare) is to move disk n alone.
"""


def move_tower(n: int, start: int, goal: int, spare: int) -> None:
    """Move disks 1 to n by calls of move_disk. n may be 0."""
    tasks = [("tower", n, start, goal, spare)]
    # BEGIN SOLUTION
    while tasks:
        kind, n, start, goal, spare = tasks.pop()
        if kind == "disk":
            move_disk(n, start, goal)
        elif n > 0:
            # In reverse: the last one pushed is popped first.
            tasks.append(("tower", n - 1, spare, goal, start))
            tasks.append(("disk", n, start, goal, spare))
            tasks.append(("tower", n - 1, start, spare, goal))
    # END SOLUTION


def move_disk(disk: int, old: int, new: int) -> None:
    print(f"Move disk {disk} from peg {old} to peg {new}")


if __name__ == "__main__":
    move_tower(int(input()), start=1, goal=3, spare=2)
