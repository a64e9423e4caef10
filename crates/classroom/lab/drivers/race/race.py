"""Times a student's solver, and adds its moves to a checksum.

The lab in the browser loads this file as a module. It replaces `send`
and `end`, and then calls `run`.
"""

from __future__ import annotations

import builtins
import os
import sys
from time import perf_counter_ns
from types import FrameType, ModuleType

FILE = "{file}"
FUNCTION = "{function}"
CALL = "{call}"
CIRCLE = (1, 3, 2)

student = ModuleType("__main__")
n = warm_up = shortest = 0
total = weighted = 0
places: list[int] = []  # Where in the circle each disk is.


def send(line: str) -> None:
    os.write(channel, f"{line}\n".encode())


def end(ending: str) -> None:
    """End the program in a way that the student cannot catch."""
    try:
        sys.stdout.flush()
    finally:
        os._exit(1 if ending == "error" else 0)


def show(error: Exception) -> None:
    print(f"{type(error).__name__}: {error}", file=sys.stderr)


def wait_for_main(frame: FrameType, event: str, _: object) -> None:
    if frame.f_code.co_name == FUNCTION:
        sys.call_tracing(take_over, ())


def move_disk(disk: int, old: int, new: int) -> None:
    global total, weighted
    total += 256 * disk + 16 * old + new - 17
    weighted += total


def turn_disk(disk: int) -> None:
    """Move a disk one peg on, in the direction that it always takes."""
    old = places[disk]
    new = places[disk] = (old + (1 if disk % 2 == n % 2 else 2)) % 3
    move_disk(disk, CIRCLE[old], CIRCLE[new])


def take_a_sample() -> str:
    global total, weighted, places
    vars(student)["move_disk"] = move_disk
    # The call sees the student's names, but the student sees no others.
    names = {**vars(student), "turn_disk": turn_disk}
    exec(f"def lab_solve(n):\n    {CALL}", names)  # noqa: S102

    start, doublings = perf_counter_ns(), 0
    while True:
        total = weighted = 0
        before = perf_counter_ns()
        for _ in range(2**doublings):
            places = [0] * (n + 1)
            names["lab_solve"](n)
        time = perf_counter_ns() - before
        if time < shortest:
            doublings += 1
        elif before - start >= warm_up:
            sums = f"{int(total) % 2**64} {int(weighted) % 2**64}"
            return f"return {time} {doublings} {sums}"


def take_over() -> None:
    sys.setprofile(None)
    try:
        send(take_a_sample())
    except Exception as error:  # noqa: BLE001
        show(error)
        end("error")
    end("finished")


def run(words: list[str]) -> None:
    global n, warm_up, shortest
    n, warm_up, shortest = map(int, words)
    with open(FILE, "rb") as file:
        program = compile(file.read(), FILE, "exec", dont_inherit=True)
    student.__file__ = FILE
    sys.modules["__main__"] = student
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    try:
        sys.setprofile(wait_for_main)
        exec(program, vars(student))  # noqa: S102
    except SystemExit:
        pass
    take_over()


if __name__ == "__main__":
    driver = sys.modules["__main__"]  # It must outlive its place there.
    name, *case = os.environ["HANOI_CASE"].split()
    channel = os.open(name, os.O_WRONLY)
    run(case)
