"""Loads a solution and calls its functions. docs/languages.md has the protocol."""

from __future__ import annotations

import sys
from collections.abc import Callable
from json import JSONDecoder, JSONEncoder, dumps
from types import ModuleType

from wire import compile_as, fail, prepare, read_block, reply, requests


def plain(value: object) -> object:
    """Unwrap NumPy's arrays and numbers."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError


decode = JSONDecoder().decode
encode = JSONEncoder(allow_nan=False, separators=(",", ":"), default=plain).encode


def answer(value: object) -> str:
    try:
        return "=" + encode(value)
    except (TypeError, ValueError):
        return "?" + dumps(repr(value))
    except RecursionError:
        return "?" + dumps("a value that is nested too deeply")


def serve(functions: dict[str, Callable[..., object]]) -> None:
    for line in requests:
        name, _, args = line.decode().split(" ", 2)
        function = functions[name]
        try:
            outcome = answer(function(*decode(args)))
        except Exception as error:
            # A call with too few arguments never gets inside the file.
            code = getattr(function, "__code__", None)
            fail("!", error, f"solution.py:{code.co_firstlineno}: " if code and code.co_filename == "solution.py" else "")
        else:
            reply(outcome)


def main() -> None:
    prepare()
    solution = sys.modules["solution"] = ModuleType("solution")
    failure = "#"
    try:
        code = compile_as("solution.py", read_block())
        failure = "!"
        exec(code, vars(solution))
    except Exception as error:
        fail(failure, error)
        return
    callables = {name: value for name, value in vars(solution).items() if callable(value)}
    # What the solution wrote itself comes before what it imported.
    names = sorted(callables, key=lambda name: getattr(callables[name], "__module__", "") != "solution")
    reply("=" + dumps(names))
    serve(callables)


main()
