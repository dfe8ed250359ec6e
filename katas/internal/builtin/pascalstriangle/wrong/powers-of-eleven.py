# Works until a number has two digits.
for row in range(int(input())):
    print(*str(11**row))
