"""Three Dots by breadth-first search over the places of all three dots."""

from collections import deque

Dots = tuple[int, ...]


def three_dots(game_map: str) -> str:
    """Return a shortest path. A place is an index into the map's text."""
    row_length = game_map.index("\n") + 1
    strides = {"↑": -row_length, "↓": row_length, "←": -1, "→": 1}
    start = tuple(game_map.index(letter) for letter in "RGY")
    targets = tuple(game_map.index(letter) for letter in "rgy")

    def step(dots: Dots, stride: int) -> Dots:
        """Move every dot that is not in a queue ending at a wall."""
        moved = []
        for dot in dots:
            ahead = dot + stride
            while ahead in dots:
                ahead += stride
            moved.append(dot if game_map[ahead] in "+-|*" else dot + stride)
        return tuple(moved)

    paths = {start: ""}
    frontier = deque([start])
    while targets not in paths:
        dots = frontier.popleft()
        for arrow, stride in strides.items():
            after = step(dots, stride)
            if after not in paths:
                paths[after] = paths[dots] + arrow
                frontier.append(after)
    return paths[targets]
