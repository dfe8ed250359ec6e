package katas

import (
	"context"
	"iter"
	"math"
	"slices"
	"sync"

	"birdie/katas/internal/shrink"
	"birdie/katas/internal/value"
)

// Smaller generates inputs of smaller sizes, and then cuts the failing one down.
func (j *general) Smaller(ctx context.Context, failure Result) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		for _, proposals := range []iter.Seq[Input]{j.regenerated(ctx, failure.Input), j.cut(ctx, failure.Input)} {
			for input := range proposals {
				if ctx.Err() != nil || j.legal(ctx, input) && !yield(input) {
					return
				}
			}
		}
	}
}

// legal reports an input that the validator and the reference both accept.
func (j *general) legal(ctx context.Context, input Input) bool {
	illegal, err := j.validate(ctx, input)
	if err == nil && illegal == "" && j.kind != DialogueKind {
		_, err = j.expected(ctx, input)
	}
	return err == nil && illegal == ""
}

// cuttable reports that something would notice a cut that spoils an input, and
// give the answer to one that does not. Go rules run under no limits, so they
// get no input that a validator has not seen.
func (j *general) cuttable() bool {
	if j.validates() {
		return j.kind == DialogueKind || j.solves() || j.checks()
	}
	return j.reference != nil && (j.kind == ProgramKind || j.kind == FunctionKind)
}

func (j *general) regenerated(ctx context.Context, failing Input) iter.Seq[Input] {
	seeds := uint64(8)
	if j.cuttable() {
		seeds = 1 // cutting is the surer way
	}
	bulk := func(input Input) int { return len(input.Text) + len(joinArgs(input.Args)) }
	return func(yield func(Input) bool) {
		for size := 1; size < failing.Size && j.plan.generates(); size *= 2 {
			for i := range seeds {
				input, err := j.generate(ctx, (failing.Seed+i)&math.MaxInt32, size)
				if err != nil || bulk(input) < bulk(failing) && !yield(input) {
					return
				}
			}
		}
	}
}

func (j *general) cut(ctx context.Context, failing Input) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		if !j.cuttable() {
			return
		}
		offer := func(args []string, text string) bool {
			return yield(Input{Args: args, Text: text, Group: failing.Group})
		}
		if j.kind == FunctionKind {
			call, _ := value.ParseCall(failing.Text)
			for args := range shrink.Values(call.Args, j.validates()) {
				if !offer(nil, value.FormatCall(call.Function, args)) {
					return
				}
			}
			return
		}
		var texts []string
		listed := false // the arguments are a list, not a fixed few
		for _, sample := range j.samples.get(ctx, j) {
			texts, listed = append(texts, sample.Text), listed || len(sample.Args) != len(failing.Args)
		}
		for args := range shrink.Words(failing.Args) {
			if (j.validates() || listed && len(args) > 0) && !offer(args, failing.Text) {
				return
			}
		}
		for text := range shrink.Text(failing.Text, texts, j.validates()) {
			if !offer(failing.Args, text) {
				return
			}
		}
	}
}

// samples are a few legal inputs, from which their layout can be learned.
type samples struct {
	mu     sync.Mutex
	inputs []Input
}

func (s *samples) get(ctx context.Context, j *general) []Input {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.inputs == nil {
		if inputs := j.sample(ctx); ctx.Err() == nil {
			s.inputs = inputs
		}
	}
	return s.inputs
}

func (j *general) sample(ctx context.Context) (inputs []Input) {
	const mostFixed = 6
	add := func(input Input, err error) {
		if err == nil {
			inputs = append(inputs, input)
		}
	}
	if j.plan.generates() {
		for _, size := range []int{1, 7, 20, 45} {
			add(j.generate(ctx, uint64(size), size))
		}
		return inputs
	}
	for _, c := range spread(j.fixedCases(), mostFixed) {
		add(c.Input(ctx))
	}
	return inputs
}

// spread picks at most so many cases, from first to last.
func spread(cases []Case, most int) []Case {
	if len(cases) <= most {
		return slices.Clone(cases)
	}
	picked := make([]Case, most)
	for i := range picked {
		picked[i] = cases[i*(len(cases)-1)/(most-1)]
	}
	return picked
}
