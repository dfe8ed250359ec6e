package reference

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"birdie/katas"
	"birdie/katas/flappybird"
)

func frameInput(rows []string, height int) katas.Input {
	args := argsOf(rows, height)
	return katas.Input{Text: fmt.Sprintf("gameframe(%s)", args[1:len(args)-1])}
}

func TestFlappyBirdAgreesWithKnownFrames(t *testing.T) {
	text, err := os.ReadFile("testdata/flappy-bird.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	_, judge := load(t, "flappy-bird")
	for line := range bytes.Lines(text) {
		var c struct {
			Name         string
			Hight, Best  int
			Map, Actions []string
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		if plan, err := gameframe(argsOf(c.Map, c.Hight)); err != nil || (plan == nil) != (c.Actions == nil) {
			t.Errorf("%s: the reference answers %v, %v", c.Name, plan, err)
		}
		for _, bird := range []katas.Solution{For("flappy-bird"), always(c.Actions)} {
			result := judge.Play(t.Context(), bird, frameInput(c.Map, c.Hight))
			if want := fmt.Sprintf("%d points, par %[1]d", c.Best); c.Actions != nil && result.Message != want {
				t.Errorf("%s: %s, want %s", c.Name, result.Message, want)
			}
		}
	}
}

func TestTheReferenceFliesEveryStageAtPar(t *testing.T) {
	t.Parallel()
	_, judge := load(t, "flappy-bird")
	reports := 0
	ctx := katas.WithProgress(t.Context(), func(int, int) { reports++ })
	for _, c := range judge.Cases(3) {
		result := judge.Play(ctx, For("flappy-bird"), inputOf(t, c))
		if points, par, _ := strings.Cut(result.Message, " points, par "); result.Verdict != katas.Passed || points != par {
			t.Errorf("%s: %s: %s", c.Name, result.Verdict, result.Message)
		}
		checkFilm(t, result)
	}
	if reports < 20 {
		t.Errorf("progress was told only %d times", reports)
	}
}

func TestFlappyBirdSaysWhatWentWrong(t *testing.T) {
	_, judge := load(t, "flappy-bird")
	const up3 = "TAPTAPTAPTAP"
	rows := func(gap int) []string {
		rows := strings.Fields(strings.Repeat("□□□■ ", 12))
		rows[12-gap] = "□□□□"
		return rows
	}
	for _, c := range []struct {
		height  int
		answer  any
		message string
	}{
		{6, []string{"", "", "TAP", "TAP"}, "hits the pipe at height 3; the gap is at 6"},
		{7, []string{"TAP", "TAP", "TAP", ""}, "hits the pipe at height 7"},
		{6, []string{"TAP", "TAP", "TAP", "TAPTAP"}, `crashes by its fourth action, "TAPTAP"`},
		{12, []string{"TAPTAP", "", "", "TAP"}, "leaves the top of the map in action 1"},
		{3, []string{"", "", up3, "TAP"}, "hits the ground in action 2"},
		{6, []string{"TAP", "tap", "TAP", "TAP"}, `action 2 is "tap"`},
		{7, []any{"TAP", "TAP", nil, "TAP"}, "action 3 is null"},
		{6, []string{"TAP", "TAP", "TAP", "TAP", "TAP"}, "an array of 5"},
		{6, "TAP", `returned "TAP", not an array`},
		{6, nil, "returned null"},
	} {
		result := judge.Play(t.Context(), always(c.answer), frameInput(rows(6), c.height))
		if result.Verdict != katas.WrongAnswer || !strings.Contains(result.Message, c.message) {
			t.Errorf("%q from %d: %s: %s", c.answer, c.height, result.Verdict, result.Message)
		}
		checkFilm(t, result)
	}
}

func firstSafeFlight(args json.RawMessage) (any, error) {
	frame, err := flappybird.ParseArgs(args)
	for plan := range flappybird.Plans() {
		if err == nil && frame.Score(plan) > 0 {
			return plan, nil
		}
	}
	return nil, err
}

func TestFlappyBirdShrinksToOneFrame(t *testing.T) {
	_, judge := load(t, "flappy-bird")
	for verdict, bird := range map[katas.Verdict]katas.Solution{
		katas.LowScore:    solution(firstSafeFlight),
		katas.WrongAnswer: always([]string{"TAP", "TAP", "TAP", "TAP"}),
	} {
		play := func(ctx context.Context, input katas.Input) katas.Result {
			result := judge.Play(ctx, bird, input)
			result.Input = input
			return result
		}
		failure := play(t.Context(), inputOf(t, judge.Cases(1)[2]))
		checkFilm(t, failure)
		small := katas.Shrink(t.Context(), judge, failure, play)
		if small.Verdict != verdict || small.Film.Length != 4 || strings.ContainsAny(small.Question, "○☆◇") != (verdict == katas.LowScore) {
			t.Errorf("%s shrank to %s: %s", failure.Message, small.Verdict, small.Question)
		}
	}
}
