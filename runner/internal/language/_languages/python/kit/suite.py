"""Runs a Codewars test file. docs/languages.md has the protocol."""

from __future__ import annotations

import builtins
import io
import re
import sys
from json import dumps
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import codewars_test
from wire import compile_as, fail, prepare, read_block, reply


def offer_source(solution: bytes) -> None:
    """Golf katas measure the solution, which the site keeps in a file."""
    Path("solution.txt").write_bytes(solution)
    original = open

    def redirected(file: Any, *args: Any, **options: Any) -> Any:
        kept = re.fullmatch(r"/(workspace|home/codewarrior)/(?:default/)?(solution\.(txt|py))", str(file))
        return original(kept[2] if kept else file, *args, **options)

    builtins.open = io.open = redirected


def public(module: ModuleType) -> dict[str, object]:
    return {name: value for name, value in vars(module).items() if not name.startswith("__")}


def unimported(text: bytes, *modules: ModuleType) -> dict[str, object]:
    """Older katas import nothing: their files were joined into one."""
    names: dict[str, object] = {}
    for module in modules:
        if not re.search(rb"(?m)(^|[;:])[ \t]*(from|import)[ \t]+%s\b" % module.__name__.encode(), text):
            names.update(public(module))
    return names


def run(name: str, code: CodeType, given: dict[str, object]) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(given, __file__=code.co_filename)
    exec(code, vars(module))
    return module


def main() -> None:
    prepare()
    texts = {name: read_block() for name in ("solution", "tests", "preloaded")}
    Path("solution.py").write_bytes(texts["solution"])  # for inspect.getsource
    if re.search(rb"solution\.(txt|py)", texts["tests"] + texts["preloaded"]):
        offer_source(texts["solution"])
    framework: dict[str, object] = {"test": codewars_test, "Test": codewars_test}
    failure = "#"
    try:
        code = {name: compile_as(f"{name}.py", text) for name, text in texts.items()}
        failure = "!"
        preloaded = run("preloaded", code["preloaded"], framework)
        solution = run("solution", code["solution"], unimported(texts["solution"], preloaded))
    except Exception as error:
        fail(failure, error)
        return
    try:
        run("__main__", code["tests"], {**unimported(texts["tests"], preloaded, solution), **framework})
    except Exception as error:
        if isinstance(error, ImportError) and error.name == "solution":
            wanted = str(error).split("'")[1]
            reply("-" + dumps([wanted, *(name for name, value in public(solution).items() if callable(value))]))
            return
        codewars_test.report_error(error)
    reply(".")


harness = sys.modules["__main__"]  # The tests take its place, and it must outlive that.
main()
