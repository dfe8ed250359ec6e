# Reaches every gap, by way of the ground if need be.
from itertools import product


def gameframe(rows, hight):
    for plan in product(range(5), repeat=3):
        height, falling = hight, 0
        for taps in plan:
            falling = 0 if taps else falling + 1
            height += taps - 1 if taps else -falling
        if 1 <= height <= 12 and rows[-height][3] == "□":
            return ["TAP" * taps for taps in plan] + ["TAP"]
