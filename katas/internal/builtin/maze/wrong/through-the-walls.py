# Takes the straight way.
import sys

maze = sys.stdin.read()
(y, x), (to_y, to_x) = (divmod(maze.index(c), maze.index("\n") + 1) for c in "SE")
print("D" * (to_y - y) + "U" * (y - to_y) + "R" * (to_x - x) + "L" * (x - to_x))
