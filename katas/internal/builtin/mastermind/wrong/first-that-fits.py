# Guesses the lowest code that fits the replies so far.
from itertools import product


def reply(code, guess):
    placed = sum(a == b for a, b in zip(code, guess))
    return f"{placed} {sum(min(code.count(d), guess.count(d)) for d in set(code)) - placed}"


codes = ["".join(digits) for digits in product("123456", repeat=4)]
while True:
    guess = codes[0]
    print(guess, flush=True)
    answer = input()
    if answer == "4 0":
        break
    codes = [code for code in codes if reply(code, guess) == answer]
