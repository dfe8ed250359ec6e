package command

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"birdie/cli/internal/workbench"
)

func testCommand(con *console) *cli.Command {
	return &cli.Command{
		Name:      "test",
		Usage:     "judge a solution once",
		ArgsUsage: "FILE",
		Description: describe("Runs every case, stopping only after a time-out, and records the version.",
			"birdie test three-dots.py", "birdie test mine.c --kata ./sum --seed 42 --case random-7"),
		Flags: judgingFlags(jsonFlag(),
			switchFlag("verbose", "list every case with its time and memory"),
			switchFlag("no-shrink", "do not look for a smaller failing case")),
		Action: withBench(con, func(c *cli.Context, bench *workbench.Bench) error {
			return testFile(c, con, bench)
		}),
	}
}

func testFile(c *cli.Context, con *console, bench *workbench.Bench) error {
	task, err := taskOf(c, bench)
	if err != nil {
		return err
	}
	text, err := task.Read()
	if err != nil {
		return err
	}
	report, err := task.Run(c.Context, text, roundOf(c, con))
	if err == nil && !report.Passed() && !c.Bool("no-shrink") {
		con.progress(string(report.Verdict()) + "; looking for a smaller case")
		report.Shrunk = report.Shrink(c.Context)
	}
	con.progress("")
	switch {
	case err != nil:
		return err
	case c.Bool("json"):
		err = con.printJSON(report.JSON())
	default:
		con.print(con.style.Report(report, c.Bool("verbose")))
	}
	return cmp.Or(err, exitFor(report.Verdict()))
}
