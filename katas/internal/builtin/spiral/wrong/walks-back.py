# Walks a last single row or column twice.
width, height = map(int, input().split())
grid = [[0] * width for _ in range(height)]
top, left, bottom, right, n = 0, 0, height - 1, width - 1, 0
while top <= bottom and left <= right:
    ring = [(top, x) for x in range(left, right + 1)] + [(y, right) for y in range(top + 1, bottom + 1)]
    ring += [(bottom, x) for x in range(right - 1, left - 1, -1)] + [(y, left) for y in range(bottom - 1, top, -1)]
    for y, x in ring:
        grid[y][x] = n = n + 1
    top, left, bottom, right = top + 1, left + 1, bottom - 1, right - 1
for row in grid:
    print(*(str(n).rjust(len(str(width * height))) for n in row))
