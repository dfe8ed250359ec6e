# Prints A twice on its rows.
last = ord(input()) - 65
for i in [*range(last), *range(last, -1, -1)]:
    print(" " * (last - i) + chr(65 + i) + " " * (2 * i - 1) + chr(65 + i))
