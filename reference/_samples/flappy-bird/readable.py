"""FlappyBird by trying every safe flight and keeping the richest."""

from collections.abc import Iterator

BONUSES = {"○": 100, "☆": 200, "◇": 500}
PIPE_COLUMN = 3


def flights(
    rows: list[str], column: int, height: int, falling: int
) -> Iterator[tuple[int, list[str]]]:
    """Yield the bonus points and the actions of each way on to the gap."""
    if column == PIPE_COLUMN:
        if rows[-height][column] == "□":
            yield 0, ["TAP"]
        return
    for taps in range(5):
        next_falling = 0 if taps else falling + 1
        next_height = height + taps - 1 if taps else height - next_falling
        if not 1 <= next_height <= len(rows):
            continue
        low, high = sorted((height, next_height))
        points = sum(BONUSES.get(rows[-h][column], 0) for h in range(low, high + 1))
        for later, actions in flights(rows, column + 1, next_height, next_falling):
            yield points + later, ["TAP" * taps, *actions]


def gameframe(rows: list[str], hight: int) -> list[str]:
    """Return the four actions of the flight that scores the most."""
    _, actions = max(flights(rows, 0, hight, 0))
    return actions
