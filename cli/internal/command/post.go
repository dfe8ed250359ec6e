package command

import (
	"bytes"
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"birdie/cli/internal/workbench"
	"birdie/golf"
	"birdie/golf/record"
)

// struckScores is how many earlier bests a heading has room for.
const struckScores = 12

func postCommand(con *console) *cli.Command {
	return &cli.Command{
		Name:      "post",
		Usage:     "write the best version as a Code Golf Stack Exchange answer",
		ArgsUsage: "FILE",
		Description: describe("Prints Markdown, with earlier bests struck through. A file that has not been judged yet is judged first.",
			"birdie post three-dots.py", "birdie post three-dots.py --unit bytes > answer.md"),
		Flags: wholeRunFlags(),
		Action: withBench(con, func(c *cli.Context, bench *workbench.Bench) error {
			task, err := taskOf(c, bench)
			if err != nil {
				return err
			}
			return post(c, con, task)
		}),
	}
}

func post(c *cli.Context, con *console, task *workbench.Task) error {
	current, _ := task.Read() // without a file, there is still the record
	report, err := judgeIfNew(c, con, task, current.Source)
	if err != nil {
		return err
	}
	reigns, err := reignsOf(con, task)
	if err != nil && report != nil && !report.Passed() {
		fmt.Fprint(os.Stderr, con.errStyle.Report(report, false))
		con.note("only a solution that passes can be posted")
		return exitFor(report.Verdict())
	} else if err != nil {
		return err
	}
	best := reigns[len(reigns)-1]
	if !bytes.Equal(current.Source, best.Source) {
		con.note(fmt.Sprintf("this is version %d, the best, and not what %s holds now", best.Number, task.Request.File))
	}
	answer := golf.Answer{Name: task.Language.Name, Source: best.Source, Header: best.Header, Footer: best.Footer, Rules: task.Rules}
	answer.Rules.ExcludeLines = best.ExcludeLines
	for _, earlier := range reigns[max(0, len(reigns)-1-struckScores) : len(reigns)-1] {
		answer.Earlier = append(answer.Earlier, earlier.Score)
	}
	markdown, err := answer.Markdown()
	con.print(markdown)
	return err
}

// judgeIfNew returns no report for a source that has passed in full under the
// same rules, or for none at all.
func judgeIfNew(c *cli.Context, con *console, task *workbench.Task, source []byte) (*workbench.Report, error) {
	history, err := task.History()
	if err != nil || len(bytes.TrimSpace(source)) == 0 {
		return nil, err
	}
	size, err := task.Count(source)
	rules := task.Version(source, size).Rules()
	if err != nil || slices.ContainsFunc(history.Versions, func(v record.Version) bool {
		return v.Passed() && v.Full && v.Rules() == rules && v.Score == size.Score && bytes.Equal(v.Source, source)
	}) {
		return nil, err
	}
	return judgeFile(c, con, task)
}
