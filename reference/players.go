package reference

import (
	"context"
	"encoding/json"
	"iter"

	"birdie/katas"
	"birdie/katas/flappybird"
	"birdie/katas/threedots"
	"birdie/reference/internal/bird"
	"birdie/reference/internal/dots"
)

// function is a solution of the function kind that runs in this process.
type function func(args json.RawMessage) (any, error)

func (f function) Call(ctx context.Context, calls iter.Seq[katas.Call], each func(katas.Return) bool) (katas.Run, error) {
	for call := range calls {
		if err := ctx.Err(); err != nil {
			return katas.Run{}, err
		}
		if !each(f.answer(call.Args)) {
			break
		}
	}
	return katas.Run{}, nil
}

func (f function) answer(args json.RawMessage) katas.Return {
	value, err := f(args)
	if err != nil {
		return katas.Return{Thrown: err.Error()}
	}
	text, err := json.Marshal(value)
	if err != nil {
		return katas.Return{Unfit: err.Error()}
	}
	return katas.Return{Value: text}
}

// threeDots returns a shortest path, or null if there is none.
func threeDots(args json.RawMessage) (any, error) {
	m, err := threedots.ParseArgs(args)
	if err != nil {
		return nil, err
	}
	if path, found := dots.Shortest(m); found {
		return path, nil
	}
	return nil, nil
}

// gameframe returns the best actions, or null if the gap is out of reach.
func gameframe(args json.RawMessage) (any, error) {
	frame, err := flappybird.ParseArgs(args)
	if err != nil {
		return nil, err
	}
	if plan, found := bird.Best(frame); found {
		return plan, nil
	}
	return nil, nil
}
