package poker

import (
	"math/rand/v2"
	"strings"
)

// generate pits a hand against one of the same or a neighbouring kind, and often
// of nearly the same ranks. Honest deals would seldom get past a pair.
func generate(dice *rand.Rand, _ int) args {
	kind := dice.IntN(kinds)
	rival := min(max(kind+[]int{-1, 0, 0, 0, 1}[dice.IntN(5)], 0), kinds-1)
	alike := dice.IntN(2) == 0
	for {
		order := dice.Perm(len(ranks))
		first := deal(dice, kind, order)
		if !alike {
			order = dice.Perm(len(ranks))
		}
		i, j := dice.IntN(handSize+1), dice.IntN(len(order))
		order[i], order[j] = order[j], order[i]
		if a := (args{first, deal(dice, rival, order)}); validate(a) == nil {
			return a
		}
	}
}

// deal aims at a kind of hand, with ranks from the front of the given order.
func deal(dice *rand.Rand, kind int, order []int) string {
	suitOrder := dice.Perm(len(suits))
	cards := make([]string, handSize)
	for i, place := range dice.Perm(handSize) {
		rank, suit := order[shapes[kind][i]-'a'], suitOrder[i%len(suits)]
		if kind == straight || kind == straightFlush {
			// The lowest card is the ace, or up to a ten.
			rank = (ace + order[0]%10 + i) % len(ranks)
		}
		if kind == flush || kind == straightFlush {
			suit = suitOrder[0]
		}
		cards[place] = string([]byte{ranks[rank], suits[suit]})
	}
	return strings.Join(cards, " ")
}
