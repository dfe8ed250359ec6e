"""Minimal NetHack. Type w, a, s or d, then Enter."""

import random

HEIGHT = 5
WIDTH = 16
STEPS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}


def show(player: tuple[int, int], amulet: tuple[int, int]) -> None:
    for row in range(HEIGHT):
        line = ""
        for column in range(WIDTH):
            if (row, column) == player:
                line += "@"
            elif (row, column) == amulet:
                line += '"'
            else:
                line += "."
        print(line)
    print()


def step(position: tuple[int, int], key: str) -> tuple[int, int]:
    """Return where a key leads. The edges stop the player."""
    down, across = STEPS.get(key, (0, 0))
    row = position[0] + down
    column = position[1] + across
    if 0 <= row < HEIGHT and 0 <= column < WIDTH:
        return row, column
    return position


def main() -> None:
    squares = [(row, column) for row in range(HEIGHT) for column in range(WIDTH)]
    # A sample never holds the same square twice.
    player, amulet = random.sample(squares, 2)
    show(player, amulet)
    while player != amulet:
        player = step(player, input())
        show(player, amulet)


main()
