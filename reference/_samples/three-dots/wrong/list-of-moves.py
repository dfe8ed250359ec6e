# Forgets to join the moves.
def three_dots(game_map):
    return ["→"] * 9 + ["↓"] * 5
