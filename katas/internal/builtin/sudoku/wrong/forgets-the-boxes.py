# Minds only rows and columns.
import sys


def solve(grid):
    at = grid.find(".")
    if at < 0:
        print(grid)
        sys.exit()
    for digit in "123456789":
        if digit not in grid[at - at % 10 :][:9] + grid[at % 10 :: 10]:
            solve(grid.replace(".", digit, 1))


solve(sys.stdin.read())
