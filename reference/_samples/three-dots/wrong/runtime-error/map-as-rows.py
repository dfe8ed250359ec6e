# Takes the map for a list of rows.
def three_dots(game_map):
    return game_map[1][1]
