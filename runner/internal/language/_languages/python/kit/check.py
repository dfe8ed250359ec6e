"""Reports a program's syntax error without running it."""

import sys
from importlib.util import decode_source

with open(sys.argv[1], "rb") as file:
    source = file.read()
    try:
        compile(source, sys.argv[1], "exec")
        decode_source(source)  # Unlike a run, compile passes over bad bytes in a comment.
    except SyntaxError as error:
        place = f"{sys.argv[1]}:{error.lineno or 1}:{error.offset or 1}"
        sys.exit(f"{place}: {type(error).__name__}: {error.msg}")
    except ValueError as error:
        sys.exit(f"{sys.argv[1]}:1:1: {error}")
