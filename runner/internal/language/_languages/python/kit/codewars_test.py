"""The interface that Codewars gives Python tests, reporting to birdie."""

from __future__ import annotations

import reprlib
import signal
import sys
from contextlib import suppress
from json import dumps
from pprint import pformat
from typing import TYPE_CHECKING

from wire import USER_FILES, reply
from wire import describe as describe_error

if TYPE_CHECKING:
    from collections.abc import Callable

    Block = Callable[[], object]
    Errors = type[BaseException] | tuple[type[BaseException], ...]

# The titles of the decorated blocks that are running. After them come those
# given by the older style, where describe and it are plain statements.
_blocks: list[str] = []
_headings: dict[str, str] = {}


class AssertException(Exception):
    """Ends a block at a failed assertion, which has been reported."""


class _OutOfTime(BaseException):
    pass


def _path() -> list[str]:
    return _blocks + list(_headings.values())


def _place() -> str:
    frame = sys._getframe()
    while frame.f_back and frame.f_code.co_filename not in USER_FILES:
        frame = frame.f_back
    return f"{frame.f_code.co_filename}:{frame.f_lineno}: "


def _shown(actual: object, expected: object) -> dict[str, str]:
    if isinstance(actual, str) and isinstance(expected, str):
        return {"actual": actual, "expected": expected}
    return {"actual": pformat(actual), "expected": pformat(expected)}


def _passed(**values: object) -> None:
    reply("=" + dumps({"path": _path(), "passed": True, **{name: reprlib.repr(v) for name, v in values.items()}}))


def _failed(message: object, allow_raise: bool = False, **values: str) -> None:
    reply("=" + dumps({"path": _path(), "message": f"{_place()}{message}", **values}))
    if allow_raise:
        raise AssertException


def _prefixed(message: object, default: str) -> str:
    return default if message is None else f"{message}: {default}"


def report_error(error: Exception) -> None:
    """Report what ended a block early."""
    message = describe_error(error)
    if isinstance(error, ModuleNotFoundError) and message.startswith(("tests.", "preloaded.")):
        reply("#" + dumps(message))
    elif not isinstance(error, AssertException):
        reply("=" + dumps({"path": _path(), "crashed": not isinstance(error, AssertionError), "message": message}))


def expect(passed: object = None, message: object = None, allow_raise: bool = False) -> None:
    if passed:
        _passed()
    else:
        _failed("Value is not what was expected" if message is None else message, allow_raise)


def assert_equals(actual: object, expected: object, message: object = None, allow_raise: bool = False) -> None:
    if actual == expected:
        _passed(actual=actual, expected=expected)
    else:
        _failed(_prefixed(message, f"{actual!r} should equal {expected!r}"), allow_raise, **_shown(actual, expected))


def assert_not_equals(actual: object, expected: object, message: object = None, allow_raise: bool = False) -> None:
    if actual == expected:
        _failed(_prefixed(message, f"{actual!r} should not equal {expected!r}"), allow_raise)
    else:
        _passed()


def assert_approx_equals(
    actual: float, expected: float, margin: float = 1e-9, message: object = None, allow_raise: bool = False
) -> None:
    if abs((actual - expected) / max(abs(actual), abs(expected), 1)) < margin:
        _passed(actual=actual, expected=expected)
    else:
        default = f"{actual!r} should be close to {expected!r} with absolute or relative margin of {margin!r}"
        _failed(_prefixed(message, default), allow_raise, **_shown(actual, expected))


def pass_() -> None:
    _passed()


def fail(message: object) -> None:
    _failed(message)


def _raised_by(function: Block) -> BaseException | None:
    try:
        function()
    except _OutOfTime:
        raise
    except BaseException as error:
        return error
    return None


def expect_error(message: object, function: Block, exception: Errors = Exception) -> None:
    expect(isinstance(_raised_by(function), exception), message)


def expect_no_error(message: object, function: Block, exception: Errors = BaseException) -> None:
    error = _raised_by(function)
    expect(not isinstance(error, exception), f"{message or 'Unexpected exception'}: {error!r}")


def _block(kind: str, title: object, before: Block | None, after: Block | None) -> Callable[[Block], None]:
    # Only a later use as a decorator tells the two styles apart.
    outer = dict(_headings)
    _headings.pop("it", None)
    _headings[kind] = str(title)
    reply(">" + dumps(_path()))

    def run(body: Block) -> None:
        depth = len(_blocks)
        _blocks.extend(_headings.values())
        _headings.clear()
        if before:
            before()
        try:
            body()
        except Exception as error:
            report_error(error)
        finally:
            del _blocks[depth:]
            _headings.clear()
            _headings.update(outer)
        if after:
            after()

    return run


def describe(title: object, before: Block | None = None, after: Block | None = None) -> Callable[[Block], None]:
    return _block("describe", title, before, after)


def it(title: object, before: Block | None = None, after: Block | None = None) -> Callable[[Block], None]:
    return _block("it", title, before, after)


def timeout(sec: float, user_msg: object = None) -> Callable[[Block], None]:
    def run(body: Block) -> None:
        late = False  # A bare except in the solution would swallow the interruption.
        error: BaseException | None = None

        def interrupt(*_: object) -> None:
            nonlocal late
            late = True
            raise _OutOfTime

        signal.signal(signal.SIGALRM, interrupt)
        with suppress(_OutOfTime):
            signal.setitimer(signal.ITIMER_REAL, sec)
            error = _raised_by(body)
            signal.setitimer(signal.ITIMER_REAL, 0)
        if late:
            _failed(_prefixed(user_msg, f"Exceeded time limit of {sec:.3f} seconds"))
        else:
            expect(error is None, f"Should not throw any exceptions inside timeout: {error!r}")

    return run
