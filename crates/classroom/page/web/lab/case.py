"""Runs one case under the lab's driver, in a Python that must stay alive.

In a terminal each case has a process of its own. Here it gets a fresh copy of
the driver, whose ways to report and to end are replaced.
"""

import ast
import contextvars
import functools
import io
import json
import signal
import sys
import traceback
from collections.abc import Buffer, Callable
from pathlib import Path
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any, NoReturn

from calls import Place, describe, places_below, places_of_error

MOST_OUTPUT = 64 << 20  # As in a terminal.
SHOWN_OUTPUT = 20_000
RECURSION_LIMIT = 1000  # As in a terminal.

# Describing the calls takes time. So it is done at every move only in a short
# case, and otherwise at the first moves that are not the expected ones.
MOST_DESCRIBED_MOVES = 64

MONITOR = sys.monitoring.DEBUGGER_ID
RETURN = sys.monitoring.events.PY_RETURN
LINE = sys.monitoring.events.LINE


class Stop(BaseException):
    """Ends the student's program. `except Exception` does not catch it."""


class Output(io.RawIOBase):
    """Keeps the start of what is printed."""

    def __init__(self, on_flood: Callable[[], None]) -> None:
        self.start = b""
        self.size = 0
        self.on_flood = on_flood

    def writable(self) -> bool:
        return True

    def write(self, data: Buffer) -> int:
        view = memoryview(data)
        if self.size < SHOWN_OUTPUT:
            self.start += view[: SHOWN_OUTPUT - self.size]
        self.size += len(view)
        if self.size > MOST_OUTPUT:
            self.on_flood()
        return len(view)


class Case:
    """Takes a CaseRequest, and makes a CaseReport. See write/types.d.ts."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.file: str = request["file"]
        self.output = Output(lambda: self.stop("output"))
        self.channel: list[str] = []
        self.moves = 0
        self.calls_at_move: dict[int, object] = {}
        self.last_return: list[Place] = []
        self.end: dict[str, object] | None = None
        self.reserve = bytes(1 << 20)  # For the report, if memory runs out.

    def run(self) -> dict[str, object]:
        self.prepare_python()
        driver = ModuleType("driver")
        exec(compiled(self.request["driver"]), vars(driver))  # noqa: S102
        vars(driver).update(
            send=self.on_line,
            end=lambda ending: self.on_end(ending, driver.student),
            show=self.on_error,
            ROUTE=self.request["route"],
        )
        try:
            driver.run(self.request["numbers"])
        except Stop:
            pass
        except BaseException as error:  # noqa: BLE001
            self.on_error(error)
        finally:
            sys.setprofile(None)
        return self.report()

    def prepare_python(self) -> None:
        Path(self.file).write_text(self.request["code"], errors="replace")
        line = self.request["input"] + "\n"
        sys.stdin = io.TextIOWrapper(io.BytesIO(line.encode()))
        sys.stdout = sys.stderr = io.TextIOWrapper(self.output, write_through=True)
        signal.signal(signal.SIGINT, self.on_time_limit)
        sys.monitoring.register_callback(MONITOR, RETURN, self.on_return)
        sys.monitoring.register_callback(MONITOR, LINE, self.on_line_after_the_end)
        is_timed = self.request["route"] == "race"
        sys.monitoring.set_events(MONITOR, 0 if is_timed else RETURN)

    def on_line(self, line: str) -> None:
        if self.end:
            return
        self.channel.append(line)
        if not line.startswith("move "):
            return
        self.moves += 1
        number, expected = self.moves, self.request["expected"]
        is_expected = expected[number - 1 : number] == [line.removeprefix("move ")]
        is_short = len(expected) < MOST_DESCRIBED_MOVES
        has_room = len(self.calls_at_move) < MOST_DESCRIBED_MOVES
        if has_room and (is_short or not is_expected):
            # The newest call is that of move_disk itself.
            self.calls_at_move[number] = describe(self.open_calls()[1:])

    def on_return(self, code: CodeType, _offset: int, _value: object) -> object:
        """A frame keeps its variables after it has returned."""
        if code.co_filename != self.file or code.co_name != self.request["function"]:
            return sys.monitoring.DISABLE
        frame = sys._getframe(1)
        self.last_return = [(frame, frame.f_lineno)]
        return None

    def on_error(self, error: BaseException) -> None:
        self.reserve = b""
        places = places_of_error(error.__traceback__, self.file)
        if isinstance(error, MemoryError):
            return self.record_end("memory", places)
        if isinstance(error, RecursionError) and len(places) > 1:
            del places[0]  # That call could not begin.
        line = places[0][1] if places else None
        if isinstance(error, SyntaxError) and error.filename == self.file:
            text, line = (f"{type(error).__name__}: {error.msg}", error.lineno)
        else:
            # Only with its traceback does an error suggest a name that was meant.
            summary = traceback.TracebackException.from_exception(error, limit=0)
            text = "".join(summary.format_exception_only()).strip()
        self.record_end("error", places, error={"text": text[:300], "line": line})

    def on_end(self, ending: str, student: ModuleType) -> None:
        if ending == "finished":
            try:
                evaluate_annotations(student)
            except NameError as error:
                self.on_error(error)
            self.record_end(ending, self.last_return)
        self.stop(ending)

    def on_line_after_the_end(self, code: CodeType, _line: int) -> None:
        """A bare `except` catches Stop, but then it comes again in the handler."""
        if code.co_filename == self.file:
            raise Stop

    def on_time_limit(self, _signal: int, _frame: FrameType | None) -> None:
        if self.open_calls():
            self.stop("time")

    def stop(self, ending: str) -> NoReturn:
        self.record_end(ending, self.open_calls())
        sys.monitoring.set_events(MONITOR, RETURN | LINE)
        raise Stop

    def open_calls(self) -> list[Place]:
        return places_below(sys._getframe(), self.file)

    def record_end(self, ending: str, places: list[Place], **more: object) -> None:
        """The first ending counts, even if the program catches it and goes on."""
        if not self.end:
            self.end = {"ending": ending, **more}
            self.end["callsAtEnd"] = describe(places)

    def report(self) -> dict[str, object]:
        text = self.output.start.decode(errors="replace")
        return {
            **(self.end or {}),
            "python": "{}.{}".format(*sys.version_info),
            "channel": self.channel,
            "printed": {"text": text, "isCut": self.output.size > SHOWN_OUTPUT},
            "callsAtMove": self.calls_at_move,
            "repeated": repeated_functions(self.request["code"]),
        }


def evaluate_annotations(student: ModuleType) -> None:
    """Before version 3.14, Python fails at a type that is not defined.

    The code may be graded with such a version, so it must not pass here.
    """
    for value in list(vars(student).values()):
        if isinstance(value, (FunctionType, type)):
            getattr(value, "__annotations__", None)


@functools.lru_cache(maxsize=1)
def compiled(driver: str) -> CodeType:
    return compile(driver, "driver.py", "exec")


@functools.lru_cache(maxsize=1)
def repeated_functions(code: str) -> list[dict[str, object]]:
    try:
        statements = ast.parse(code).body
    except (SyntaxError, ValueError):
        return []
    lines: dict[str, list[int]] = {}
    for statement in statements:
        if isinstance(statement, ast.FunctionDef):
            lines.setdefault(statement.name, []).append(statement.lineno)
    return [{"name": name, "lines": at} for name, at in lines.items() if len(at) > 1]


def run_case(request: str) -> str:
    # In a new context, `decimal` has forgotten the precision of an earlier run.
    return json.dumps(contextvars.Context().run(Case(json.loads(request)).run))


sys.setrecursionlimit(RECURSION_LIMIT)
sys.monitoring.use_tool_id(MONITOR, "hanoi")

# An exercise is checked alone, so it must not find the files of earlier runs.
sys.path.remove("")
