// Package poker is the kata of comparing two poker hands.
package poker

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"birdie/katas/internal/builtin"
)

//go:embed kata.toml README.md tests wrong
var folder embed.FS

func init() {
	builtin.Add("poker", folder, builtin.Function[args, int]{Validate: validate, Generate: generate, Solve: solve})
}

const (
	ranks builtin.Alphabet = "23456789TJQKA"
	suits builtin.Alphabet = "CDHS"

	handSize = 5
	ace      = len(ranks) - 1
)

type args struct{ First, Second string }

func validate(a args) error {
	first, second := strings.Split(a.First, " "), strings.Split(a.Second, " ")
	if len(first) != handSize || len(second) != handSize {
		return errors.New("a hand has five cards")
	}
	cards := slices.Concat(first, second)
	for i, card := range cards {
		if len(card) != 2 || ranks.Check(card[:1]) != nil || suits.Check(card[1:]) != nil || slices.Contains(cards[:i], card) {
			return fmt.Errorf("the deck has no %q left", card)
		}
	}
	return nil
}

func solve(a args) int {
	return [...]int{2, 0, 1}[1+slices.Compare(strength(a.First), strength(a.Second))]
}

// The kinds of hand, worst first.
const (
	highCard = iota
	onePair
	twoPairs
	threeOfAKind
	straight
	flush
	fullHouse
	fourOfAKind
	straightFlush
	kinds
)

// shapes has, for each kind, which of a hand's sorted cards share a rank.
var shapes = [kinds]string{"abcde", "aabcd", "aabbc", "aaabc", "abcde", "abcde", "aaabb", "aaaab", "abcde"}

// strength returns the hand's kind, and then its ranks in the order that breaks ties.
func strength(hand string) []int {
	var held []int
	for card := range strings.FieldsSeq(hand) {
		held = append(held, strings.IndexByte(string(ranks), card[0]))
	}
	count := func(rank int) int { return strings.Count(hand, string(ranks[rank])) }
	slices.SortFunc(held, func(a, b int) int { return cmp.Or(count(b)-count(a), b-a) })
	if slices.Equal(held, []int{ace, 3, 2, 1, 0}) {
		held = []int{3, 2, 1, 0, -1}
	}
	return append([]int{kindOf(held, strings.Count(hand, hand[1:2]) == handSize)}, held...)
}

func kindOf(held []int, suited bool) int {
	shape := []byte("a")
	for i := 1; i < handSize; i++ {
		if shape = append(shape, shape[i-1]); held[i] != held[i-1] {
			shape[i]++
		}
	}
	kind := slices.Index(shapes[:], string(shape))
	switch inRow := kind == highCard && held[0]-held[handSize-1] == handSize-1; {
	case inRow && suited:
		return straightFlush
	case inRow:
		return straight
	case suited:
		return flush
	default:
		return kind
	}
}
