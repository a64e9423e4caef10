"""Calls a student's function, and reports what it does."""

from __future__ import annotations

import io
import os
import sys
from types import FrameType, ModuleType

FILE = "{file}"
CALL = "{call}"
MOST_MOVES = 5000
DEEP = 5
GENERATOR = 0x20  # A flag of functions that use `yield`.

name, *words = input().split()
moves = deep_calls = 0
student = ModuleType("exercise")


def report(kind: str, *values: object) -> None:
    text = " ".join(map(repr, values)).replace("\n", " ")
    os.write(channel, f"{kind} {text}\n".encode())


def watch(frame: FrameType, event: str, _: object) -> None:
    """Python calls this whenever a function starts or ends."""
    global moves, deep_calls
    code = frame.f_code
    if event != "call" or code.co_filename != FILE:
        return
    open_calls, caller = 0, frame.f_back
    while caller and open_calls < DEEP:
        open_calls += caller.f_code.co_filename == FILE
        caller = caller.f_back
    is_a_move = code.co_name == "move_disk"
    if is_a_move or moves == 0 or code.co_flags & GENERATOR:
        deep_calls += open_calls == DEEP

    if is_a_move:
        parameters = code.co_varnames[: code.co_argcount][:3]
        report("move", *[frame.f_locals[each] for each in parameters])
        moves += 1
        if moves == MOST_MOVES:
            os._exit(0)


def call() -> None:
    with open(FILE, "rb") as file:
        exec(compile(file.read(), FILE, "exec"), vars(student))
    sys.setprofile(watch)
    numbers = [int(word) for word in words]
    result = eval(CALL, vars(student), {"numbers": numbers})
    sys.setprofile(None)
    report("deep", deep_calls)
    has_several = isinstance(result, (tuple, list))
    report("return", *(result if has_several else [result]))


def show(error: Exception) -> None:
    """Print a traceback that has only the student's own lines."""
    import traceback  # It takes longer to load than a case to run.

    trace = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [at for at in trace.stack if at.filename == FILE]
    sys.stderr.writelines(trace.format())


channel = os.open(name, os.O_WRONLY)
sys.modules[student.__name__] = student
sys.stdin = io.StringIO(" ".join(words))
if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(line_buffering=True)
try:
    call()
except Exception as error:
    sys.setprofile(None)
    show(error)
    sys.exit(1)
