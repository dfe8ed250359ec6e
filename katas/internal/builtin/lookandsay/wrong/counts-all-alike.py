# Counts each digit over the whole term, not run by run.
term, n = input().split()
for _ in range(int(n)):
    print(term)
    term = "".join(f"{term.count(digit)}{digit}" for digit in dict.fromkeys(term))
