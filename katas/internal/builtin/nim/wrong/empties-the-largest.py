# Always takes the whole of the largest heap.
import sys

for line in sys.stdin:
    heaps = list(map(int, line.split()))
    heaps[heaps.index(max(heaps))] = 0
    print(*heaps, flush=True)
