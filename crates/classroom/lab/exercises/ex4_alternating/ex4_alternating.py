"""Exercise 4: move a tower by the alternating rule."""


def move_tower(n: int, start: int, goal: int, spare: int) -> None:
    """Move disks 1 to n by calls of move_disk. n may be 0."""
    # stacks[peg] holds that peg's disks, from the bottom up.
    stacks = {start: list(range(n, 0, -1)), goal: [], spare: []}
    # BEGIN SOLUTION
    circle = [start, spare, goal]
    if n % 2 == 1:
        circle = [start, goal, spare]
    smallest = 0  # Where in the circle disk 1 is.
    for k in range(1, 2**n):
        if k % 2 == 1:  # Disk 1 goes one peg on.
            old = circle[smallest]
            smallest = (smallest + 1) % 3
            new = circle[smallest]
        else:  # Between the other two pegs, one way is legal.
            old = circle[(smallest + 1) % 3]
            new = circle[(smallest + 2) % 3]
            if top(stacks[old]) > top(stacks[new]):
                old, new = new, old
        disk = stacks[old].pop()
        stacks[new].append(disk)
        move_disk(disk, old, new)
    # END SOLUTION


def top(stack: list[int]) -> int:
    """The top disk. An empty peg counts as larger than any disk."""
    return stack[-1] if stack else 99


def move_disk(disk: int, old: int, new: int) -> None:
    print(f"Move disk {disk} from peg {old} to peg {new}")


if __name__ == "__main__":
    move_tower(int(input()), start=1, goal=3, spare=2)
