package command

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"birdie/cli/internal/render"
	"birdie/cli/internal/replay"
	"birdie/cli/internal/workbench"
	"birdie/katas"
)

func replayCommand(con *console) *cli.Command {
	return &cli.Command{
		Name:      "replay",
		Usage:     "watch a solution play a game, beside the reference",
		ArgsUsage: "FILE",
		Description: describe("Plays the first failing case, or the one that --case names. Off a terminal it prints the frames.",
			"birdie replay three-dots.py", "birdie replay flappy-bird.js --case stage-3 --svg flight.svg"),
		Flags: judgingFlags(&cli.StringFlag{Name: "svg", Usage: "write an animation to `FILE` instead, or - for standard output"}),
		Action: withBench(con, func(c *cli.Context, bench *workbench.Bench) error {
			if err := checkReplay(c, bench); err != nil {
				return err
			}
			report, err := firstFailure(c, con, bench)
			if err != nil {
				return err
			}
			return cmp.Or(replayReport(c, con, report), exitFor(report.Verdict()))
		}),
	}
}

// checkReplay finds what it can before the solution is run.
func checkReplay(c *cli.Context, bench *workbench.Bench) error {
	task, err := taskOf(c, bench)
	if err != nil {
		return err
	}
	if task.Kata.NewGame == nil {
		return &katas.Error{Message: task.Kata.ID + " is not a game, so there is nothing to replay", Fix: "`birdie diff` shows a failing case"}
	}
	target := c.String("svg")
	if info, err := os.Stat(target); err == nil && info.Mode().IsRegular() && !strings.EqualFold(filepath.Ext(target), ".svg") {
		return &katas.Error{File: target, Message: "--svg would overwrite this file", Fix: "give a name that ends in .svg"}
	}
	if c.IsSet("svg") && target == "" {
		return badValue(c, "svg", "give a file name")
	}
	return nil
}

func replayReport(c *cli.Context, con *console, report *workbench.Report) error {
	shown := report.Failures()
	if len(shown) == 0 {
		hasMoves := func(r katas.Result) bool { return r.Film != nil && r.Film.Length > 1 }
		shown = report.Cases[max(0, slices.IndexFunc(report.Cases, hasMoves)):]
	}
	reel, ok := replay.ReelOf(report.Task.Kata, shown[0])
	switch {
	case !ok && report.Passed():
		return &katas.Error{Message: shown[0].Name + " is no single game, so there is nothing to replay", Fix: "name another --case, or none"}
	case !ok:
		con.print(con.style.Case(shown[0], render.Full))
		con.note("there is no game to replay")
		return nil
	case c.IsSet("svg"):
		return writeSVG(con, c.String("svg"), reel)
	case !interactive():
		return replay.Print(c.Context, con.out, reel, con.style)
	}
	if err := replay.Show(c.Context, reel, con.style); err != nil {
		return leftScreen(err)
	}
	con.print(con.style.Wrap(render.Line(reel.Title+": "+reel.Outcome)) + "\n")
	return nil
}

func writeSVG(con *console, target string, reel replay.Reel) error {
	if first, last := reel.Excerpt(); last-first+1 < reel.Length {
		con.note(fmt.Sprintf("the animation has scenes %d to %d of %d", first, last, reel.Length-1))
	}
	if target == "-" {
		con.print(string(replay.SVG(reel)))
		return nil
	}
	err := os.WriteFile(target, replay.SVG(reel), 0o666)
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return &katas.Error{File: target, Message: "cannot write the animation: " + failure.Err.Error(), Fix: "give --svg a file in a folder that you can write to"}
	}
	return err
}

func interactive() bool { return render.IsTerminal(os.Stdin) && render.IsTerminal(os.Stdout) }

func leftScreen(err error) error {
	if errors.Is(err, replay.ErrInterrupted) {
		return exitStatus(exitInterrupted)
	}
	return err
}
