"""Calls a student's function, and reports what it does.

The lab in the browser loads this file as a module. It replaces `send`,
`end`, `show` and `ROUTE`, and then calls `run`.
"""

from __future__ import annotations

import builtins
import io
import os
import sys
from types import CodeType, FrameType, ModuleType

FILE = "{file}"
FUNCTION = "{function}"
CALL = "{call}"
WATCHED = "{watched}"  # move_disk, if the exercise makes moves.
ROUTE = "{route}"
MOST_MOVES = 5000
MOST_VALUES = 1000
DEEPEST = 64

student = ModuleType("__main__")
functions: dict[str, list[CodeType]] = {}  # Those that are not nested.
numbers: list[int] = []
moves = depth = 0


def send(line: str) -> None:
    os.write(channel, f"{line}\n".encode())


def end(ending: str) -> None:
    """End the program in a way that the student cannot catch."""
    try:
        sys.stdout.flush()
    finally:
        os._exit(1 if ending == "error" else 0)


def show(error: Exception) -> None:
    """Print a traceback that has only the student's own lines."""
    import traceback  # It takes longer to load than a case to run.

    trace = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [at for at in trace.stack if at.filename == FILE]
    sys.stderr.writelines(trace.format())


def fail(error: Exception) -> None:
    sys.setprofile(None)
    show(error)
    end("error")


def plain(value: object) -> object:
    """True, and a Fraction or a Decimal that is whole, as an int."""
    ratio = getattr(value, "as_integer_ratio", None)
    if ratio is None or isinstance(value, float):
        return value
    above, below = ratio()
    return above if below == 1 else value


def report(kind: str, values: list[object]) -> None:
    text = " ".join(repr(plain(value)) for value in values)
    send(f"{kind} {text}".replace("\n", " "))


def values_in(result: object) -> list[object]:
    """Any sequence holds several values: a list, a deque, and so on."""
    is_other = isinstance(result, (str, bytes, set, frozenset, dict))
    if is_other or not hasattr(result, "__iter__"):
        return [result]
    return [value for value, _ in zip(result, range(MOST_VALUES))]


def wait_for_main(frame: FrameType, event: str, _: object) -> None:
    """Python calls this whenever a function starts or ends."""
    if frame.f_code in functions.get(FUNCTION, []):
        sys.call_tracing(take_over, ())


def wait_for_start(frame: FrameType, event: str, _: object) -> None:
    if frame.f_code.co_filename == FILE:
        send("call")
        # Watching is slow, so only a function that makes moves gets it.
        sys.setprofile(watch if WATCHED else None)
        watch(frame, event, None)


def watch(frame: FrameType, event: str, _: object) -> None:
    global moves, depth
    code = frame.f_code
    if event != "call" or code.co_argcount < 3:
        return
    if code.co_filename == FILE:
        open_calls, caller = 1, frame.f_back
        while caller and open_calls < DEEPEST:
            open_calls += caller.f_code.co_filename == FILE
            caller = caller.f_back
        depth = max(depth, open_calls)
    if code.co_name == WATCHED and code in functions[WATCHED]:
        parameters = code.co_varnames[:3]
        report("move", [frame.f_locals[each] for each in parameters])
        moves += 1
        if moves == MOST_MOVES:
            end("moves")


def take_over() -> None:
    """Call the function with the numbers of the case, and end."""
    sys.setprofile(None)
    movers = functions.get(WATCHED, [])
    if FUNCTION not in vars(student):
        send(f"missing {FUNCTION}")
    elif WATCHED and all(code.co_argcount < 3 for code in movers):
        send(f"missing {WATCHED}")
    else:
        try:
            sys.setprofile(wait_for_start)
            result = eval(CALL, vars(student), {"numbers": numbers})
            sys.setprofile(None)
            report("depth", [depth])
            report("return", values_in(result))
        except SystemExit:
            sys.setprofile(None)
        except Exception as error:  # noqa: BLE001
            fail(error)
    end("finished")


def without_printing(source: bytes) -> CodeType:
    """Compile a program without its `print` statements."""
    import ast

    class Silencer(ast.NodeTransformer):
        def visit_Expr(self, node: ast.Expr) -> ast.stmt:
            called = getattr(node.value, "func", None)
            if isinstance(called, ast.Name) and called.id == "print":
                return ast.copy_location(ast.Pass(), node)
            return node

    tree: ast.Module = Silencer().visit(ast.parse(source, FILE))
    return compile(tree, FILE, "exec", dont_inherit=True)


def load() -> CodeType:
    with open(FILE, "rb") as file:
        source = file.read()
    if ROUTE == "alone":
        student.__name__ = "exercise"
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115
        return without_printing(source)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    return compile(source, FILE, "exec", dont_inherit=True)


def run(words: list[str]) -> None:
    numbers.extend(map(int, words))
    try:
        program = load()
    except (SyntaxError, ValueError) as error:
        send("uncompiled")
        return fail(error)
    for part in program.co_consts:
        if isinstance(part, CodeType):
            functions.setdefault(part.co_name, []).append(part)

    student.__file__ = FILE
    sys.modules[student.__name__] = student
    # Python starts without its `site`, which would add these two.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    # A recursion that is too deep must fail, as in the other languages.
    vars(sys)["setrecursionlimit"] = lambda limit: None
    try:
        sys.setprofile(wait_for_main)
        exec(program, vars(student))  # noqa: S102
    except SystemExit:
        pass
    except Exception as error:  # noqa: BLE001
        fail(error)
    take_over()


if __name__ == "__main__":
    driver = sys.modules["__main__"]  # It must outlive its place there.
    name, *case = os.environ["HANOI_CASE"].split()
    channel = os.open(name, os.O_WRONLY)
    run(case)
