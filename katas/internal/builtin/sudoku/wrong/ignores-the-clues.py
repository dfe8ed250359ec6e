# Prints a valid grid of its own.
for row in range(9):
    print("".join(str((row * 3 + row // 3 + column) % 9 + 1) for column in range(9)))
