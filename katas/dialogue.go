package katas

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"birdie/katas/internal/relay"
)

const flushHint = "flush standard output after each line, as with print(..., flush=True) or fflush(stdout), and end each with a newline"

func (j *general) playDialogue(ctx context.Context, solution Solution, input Input) (Result, error) {
	host, err := j.startInteractor(ctx, input)
	if err != nil {
		return Result{}, err
	}
	guest, err := solution.Dialogue.Start(ctx, Invocation{Args: input.Args})
	if err != nil {
		host.Stop()
		_, _ = host.Wait()
		return Result{}, err
	}
	link := relay.Join(host, guest)
	awaitHost := sync.OnceValues(host.Wait)
	outcome := link.UntilHostEnds(ctx, func() { _, _ = awaitHost() })
	hosted, hostErr := awaitHost()
	ruled, fault := j.interactorRuling(hosted)
	// Only a solution that has won, or has ended already, may end in its own way.
	if !ruled.accepted && outcome != relay.GuestLeft {
		guest.Stop()
	}
	transcript := link.Finish()
	run, guestErr := guest.Wait()
	if err := cmp.Or(ctx.Err(), hostErr, guestErr); err != nil {
		return Result{}, err
	}

	result := Result{Verdict: WrongAnswer, Message: ruled.reason, Output: transcript, Transcript: true, Debug: string(run.Stderr), Usage: run.Usage}
	switch {
	case outcome == relay.Stalled:
		result.Verdict, result.Rule = TimeLimit, "stalled"
		result.Message, result.Hint = "the program waits for input while the judge waits for its answer", flushHint
	case ruled.accepted:
		result.Verdict = Passed
		result = j.withEnding(result, run)
	case fault != nil && (outcome != relay.GuestLeft || hosted.Ending.Fatal()):
		return Result{}, fault
	case outcome == relay.GuestLeft && !run.Ending.Clean():
		result.Verdict, result.Message, result.Hint = run.Ending.Verdict(), run.Ending.Message, run.Ending.Hint
		if result.Verdict == TimeLimit {
			result.Hint = cmp.Or(result.Hint, flushHint)
		}
	case fault != nil: // few interactors expect their input to end
		result.Message = endedEarly
	}
	return result, nil
}

func (j *general) startInteractor(ctx context.Context, input Input) (Talk, error) {
	if j.interactor == nil && j.plan.rules.Interact == nil {
		return nil, &Error{File: j.plan.place.name, Message: "the dialogue has no interactor", Fix: "add interact.EXT, which is called with the input file and talks to the solution"}
	}
	if j.interactor == nil {
		return goDialogue(func(solution *Peer) error { return j.plan.rules.Interact(input, solution) }).Start(ctx, Invocation{})
	}
	interactor, err := j.interactor.load(ctx)
	if err != nil {
		return nil, err
	}
	flags := j.flags(j.interactor, input)
	if j.interactor.kattis() {
		return interactor.Dialogue.Start(ctx, kattisInvocation(input.Text, *cmp.Or(input.Answer, new(string)), flags))
	}
	return interactor.Dialogue.Start(ctx, Invocation{
		Args:  slices.Concat([]string{inputFile}, flags, input.Args),
		Files: map[string][]byte{inputFile: []byte(input.Text)},
	})
}

func (j *general) interactorRuling(run Run) (ruling, error) {
	t := j.interactor
	switch {
	case t != nil && t.kattis():
		return t.kattisRuling(run)
	case exited(run, 0):
		return ruling{accepted: true}, nil
	case exited(run, 1) && (t == nil || !t.traced(run)):
		return ruling{reason: cmp.Or(lastLines(string(run.Stderr)), "the interactor rejects the dialogue")}, nil
	case t == nil:
		return ruling{}, errors.New(run.Ending.Message)
	default:
		return ruling{}, t.broke(run, "an interactor exits with 0 to accept, or with 1 and a reason on standard error, whatever it is sent")
	}
}
