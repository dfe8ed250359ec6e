# Scores the extra rolls as frames too.
def score(rolls):
    total = 0
    while rolls:
        total += sum(rolls[:3] if sum(rolls[:2]) >= 10 else rolls[:2])
        rolls = rolls[1:] if rolls[0] == 10 else rolls[2:]
    return total
