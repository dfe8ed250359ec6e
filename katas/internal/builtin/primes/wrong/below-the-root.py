# Never tries the square root itself.
for n in range(2, int(input()) + 1):
    if all(n % d for d in range(2, n) if d * d < n):
        print(n)
