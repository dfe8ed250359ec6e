# Does not know the lowest straight.
def value(hand):
    ranks = ["23456789TJQKA".index(card[0]) for card in hand.split()]
    ranks = sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)
    shape = sum(map(ranks.count, ranks))
    straight, flush = shape == 5 and ranks[0] - ranks[4] == 4, hand.count(hand[1]) == 5
    return 20 if straight and flush else 12.5 if flush else 12 if straight else shape, ranks


def winner(first, second):
    return 1 if value(first) > value(second) else 2 if value(first) < value(second) else 0
