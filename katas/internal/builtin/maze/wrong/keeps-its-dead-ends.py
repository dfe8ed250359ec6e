# Prints the whole search, with the steps back.
import sys

maze = sys.stdin.read()
row = maze.index("\n") + 1
seen = set()


def explore(at):
    seen.add(at)
    if maze[at] == "E":
        sys.exit()
    for there, back, stride in ("U", "D", -row), ("D", "U", row), ("L", "R", -1), ("R", "L", 1):
        if maze[at + stride] != "#" and at + stride not in seen:
            print(end=there)
            explore(at + stride)
            print(end=back)


explore(maze.index("S"))
