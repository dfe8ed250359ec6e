# Trusts a test that 341 fools.
for n in range(2, int(input()) + 1):
    if pow(2, n, n) == 2 % n:
        print(n)
