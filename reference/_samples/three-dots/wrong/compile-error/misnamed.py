# Gives the function another name.
def solve(game_map):
    return ""


def helper():
    return ""
