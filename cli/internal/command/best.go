package command

import (
	"bytes"
	"fmt"

	"github.com/urfave/cli/v2"

	"birdie/cli/internal/workbench"
	"birdie/golf/record"
)

func bestCommand(con *console) *cli.Command {
	return &cli.Command{
		Name:      "best",
		Usage:     "print the shortest version that passed",
		ArgsUsage: "FILE",
		Description: describe("The best is the lowest-scoring full pass whose source has not failed since.",
			"birdie best three-dots.py", "birdie best three-dots.py --restore"),
		Flags: append([]cli.Flag{switchFlag("restore", "write it to FILE, after recording what is there")}, taskFlags()...),
		Action: withBench(con, func(c *cli.Context, bench *workbench.Bench) error {
			task, err := taskOf(c, bench)
			if err != nil {
				return err
			}
			reigns, err := reignsOf(con, task)
			if err != nil {
				return err
			}
			best := reigns[len(reigns)-1]
			if c.Bool("restore") {
				return restore(con, task, best)
			}
			printSource(con, task.FileBytes(best.Source))
			return nil
		}),
	}
}

func reignsOf(con *console, task *workbench.Task) ([]record.Version, error) {
	history, err := historyOf(con, task)
	if err != nil {
		return nil, err
	}
	return task.Reigns(history)
}

func restore(con *console, task *workbench.Task, best record.Version) (err error) {
	file := task.Request.File
	var was []byte
	if exists(file) {
		if was, err = workbench.ReadFile(file); err != nil {
			return err
		}
	}
	label := fmt.Sprintf("version %d, %d %s", best.Number, best.Score, best.Unit)
	if bytes.Equal(task.Normalize(was).Source, best.Source) {
		con.note(fmt.Sprintf("%s is the best already: %s", file, label))
		return nil
	}
	if err := task.Overwrite(was, best.Source); err != nil {
		return err
	}
	if len(was) > 0 {
		label += "; what it held is in `birdie history`"
	}
	con.note(fmt.Sprintf("restored %s to %s", file, label))
	return nil
}
