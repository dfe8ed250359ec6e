# Takes R straight to r, and hopes.
def three_dots(game_map):
    row = game_map.index("\n") + 1
    (top, left), (bottom, right) = (divmod(game_map.index(c), row) for c in "Rr")
    return "→" * (right - left) + "←" * (left - right) + "↓" * (bottom - top) + "↑" * (top - bottom)
