"""Describes the open calls of a student's program, for the page to show."""

import reprlib
from types import FrameType, ModuleType, TracebackType

MOST_CALLS = 12
KEPT_AT_EACH_END = 4
LONGEST_VALUE = 1500
WIDEST_LIST = 40

# A frame goes on running, so its line is noted beside it.
Place = tuple[FrameType, int]


class Short(reprlib.Repr):
    def repr_instance(self, x: object, level: int) -> str:
        """An object whose class does not say how to show it, by its attributes."""
        if type(x).__repr__ is not object.__repr__:
            return super().repr_instance(x, level)
        names = [*getattr(x, "__dict__", ()), *getattr(x, "__slots__", ())]
        shown = [name for name in names if hasattr(x, name)][: self.maxdict]
        parts = (f"{name}={self.repr1(getattr(x, name), level - 1)}" for name in shown)
        return f"{type(x).__name__}({', '.join(parts) if level > 0 else '...'})"


short = Short(
    maxlevel=4,
    maxtuple=64,
    maxlist=64,
    maxdeque=64,
    maxdict=16,
    maxset=16,
    maxstring=80,
    maxlong=80,
    maxother=120,
)


def places_below(frame: FrameType | None, file: str) -> list[Place]:
    """The calls in a file that led to a frame, the newest first.

    Those from before the driver took over are left out.
    """
    places = []
    while frame and frame.f_code.co_name != "take_over":
        if frame.f_code.co_filename == file:
            places.append((frame, frame.f_lineno))
        frame = frame.f_back
    return places


def places_of_error(trace: TracebackType | None, file: str) -> list[Place]:
    """The calls in a file that an error ended, the newest first."""
    places = []
    while trace:
        if trace.tb_frame.f_code.co_filename == file:
            places.append((trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    return places[::-1]


def describe(places: list[Place]) -> dict[str, object] | None:
    """The type Calls of write/types.d.ts."""
    if not places:
        return None
    left_out = 0
    if len(places) > MOST_CALLS:
        left_out = len(places) - 2 * KEPT_AT_EACH_END
        places = places[:KEPT_AT_EACH_END] + places[-KEPT_AT_EACH_END:]
    calls: list[object] = [describe_call(*place) for place in places]
    if left_out:
        calls.insert(KEPT_AT_EACH_END, left_out)

    used = {name for frame, _ in places for name in frame.f_code.co_names}
    in_file = places[0][0].f_globals
    shared = {name: in_file[name] for name in in_file if name in used}
    return {"open": calls, "globals": variables(shared)}


def describe_call(frame: FrameType, line: int) -> dict[str, object]:
    is_function = frame.f_locals is not frame.f_globals
    own = variables(dict(frame.f_locals)) if is_function else []
    return {
        "name": frame.f_code.co_name,
        "line": line,
        "variables": own,
    }


def variables(values: dict[str, object]) -> list[tuple[str, str]]:
    """Leaves out functions, modules and the names that Python adds."""
    return [
        (name, text_of(value))
        for name, value in values.items()
        if name.isidentifier()
        and not name.startswith("__")
        and not (callable(value) or isinstance(value, ModuleType))
    ]


def text_of(value: object) -> str:
    """A long list of tasks gets a line for each."""
    text = short.repr(value)
    if len(text) > WIDEST_LIST:
        text = text.replace("), (", "),\n (").replace("], [", "],\n [")
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "..."
