"""Reports a program's syntax error without running it."""

import sys

with open(sys.argv[1], "rb") as file:
    try:
        compile(file.read(), sys.argv[1], "exec")
    except SyntaxError as error:
        place = f"{sys.argv[1]}:{error.lineno or 1}:{error.offset or 1}"
        sys.exit(f"{place}: {type(error).__name__}: {error.msg}")
    except ValueError as error:
        sys.exit(f"{sys.argv[1]}:1:1: {error}")
