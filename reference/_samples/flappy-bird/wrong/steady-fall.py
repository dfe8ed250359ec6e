# Thinks that the bird always falls one cell.
def gameframe(rows, hight):
    gap = next(h for h in range(1, 13) if rows[-h][3] == "□")
    actions = []
    for _ in range(3):
        change = max(-1, min(3, gap - hight))
        actions.append("TAP" * (change + 1))
        hight += change
    return actions + ["TAP"]
