# Returns numbers of taps, where it should return words.
def gameframe(rows, hight):
    return [1, 1, 1, 1]
