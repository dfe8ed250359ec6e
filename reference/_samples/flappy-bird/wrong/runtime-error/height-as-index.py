# Looks one row above the top of the map.
def gameframe(rows, hight):
    return [rows[height][3] for height in range(1, 13)]
