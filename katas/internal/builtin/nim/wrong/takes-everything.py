# Empties all the heaps at once.
print(*(0 for _ in input().split()), flush=True)
