# Minds only the diagonals that run down to the right.
import sys

size, first = map(int, input().split())


def place(queens):
    if len(queens) == size:
        for column in queens:
            print("." * column + "Q" + "." * (size - column - 1))
        sys.exit()
    for column in range(size):
        if all(column - other not in (0, len(queens) - row) for row, other in enumerate(queens)):
            place(queens + [column])


place([first - 1])
