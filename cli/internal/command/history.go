package command

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/urfave/cli/v2"

	"birdie/cli/internal/render"
	"birdie/cli/internal/workbench"
	"birdie/golf/record"
	"birdie/katas"
)

const (
	historyRows     = 30
	historyDiffRows = 200
)

func historyCommand(con *console) *cli.Command {
	return &cli.Command{
		Name:      "history",
		Usage:     "list a solution's versions, print one, or compare two",
		ArgsUsage: "FILE [VERSION [VERSION]]",
		Description: describe("Versions are kept by kata and language, whatever the file was called. A VERSION is a number, best or last.",
			"birdie history three-dots.py", "birdie history three-dots.py 12 > old.py", "birdie history three-dots.py best last"),
		Flags: append([]cli.Flag{jsonFlag(), switchFlag("all", "list every version, not just the latest")}, taskFlags()...),
		Action: withBench(con, func(c *cli.Context, bench *workbench.Bench) error {
			if c.NArg() < 1 || c.NArg() > 3 {
				return misuse(c, "history takes a file and at most two versions, and got %d arguments", c.NArg())
			}
			task, err := taskFor(c, bench, c.Args().First())
			if err != nil {
				return err
			}
			return showHistory(c, con, task)
		}),
	}
}

// historyOf reads a task's history, and tells of any damage to it.
func historyOf(con *console, task *workbench.Task) (record.History, error) {
	history, err := task.History()
	for _, path := range history.Damaged {
		con.note(fmt.Sprintf("skipped a damaged record: %s", path))
	}
	return history, err
}

func showHistory(c *cli.Context, con *console, task *workbench.Task) error {
	history, err := historyOf(con, task)
	if err != nil {
		return err
	}
	chosen := make([]record.Version, c.NArg()-1)
	for i, name := range c.Args().Tail() {
		if chosen[i], err = versionNamed(name, task, history); err != nil {
			return err
		}
	}
	switch {
	case c.Bool("json") && len(chosen) == 0:
		return printVersions(con, history, history.Versions)
	case c.Bool("json"):
		return printVersions(con, history, chosen)
	case len(chosen) == 1 && chosen[0].Judged():
		printSource(con, task.FileBytes(chosen[0].Source))
	case len(chosen) == 1:
		printSource(con, chosen[0].Source)
	case len(chosen) == 2:
		con.print(con.style.VersionDiff(chosen[0], chosen[1], historyDiffRows))
	case c.Bool("all"):
		con.print(con.style.History(history, 0))
	default:
		con.print(con.style.History(history, historyRows))
	}
	return nil
}

func versionNamed(name string, task *workbench.Task, history record.History) (record.Version, error) {
	versions := history.Versions
	if name == "best" {
		reigns, err := task.Reigns(history)
		if err != nil {
			return record.Version{}, err
		}
		return reigns[len(reigns)-1], nil
	}
	if name == "last" && len(versions) > 0 {
		return versions[len(versions)-1], nil
	}
	number, _ := strconv.Atoi(name)
	if i := slices.IndexFunc(versions, func(v record.Version) bool { return v.Number == number }); i >= 0 {
		return versions[i], nil
	}
	return record.Version{}, &katas.Error{
		Message: fmt.Sprintf("there is no version %q", name),
		Fix:     "give a number from `birdie history FILE`, or best, or last",
	}
}

// printSource writes exact bytes, but not for a terminal to obey.
func printSource(con *console, file []byte) {
	text := string(file)
	if render.IsTerminal(os.Stdout) && render.Text(text) != text {
		text = render.Text(text)
		defer con.note("some characters are spelled out here; send the output to a file for the exact source")
	}
	con.print(text)
}

type versionJSON struct {
	Format    int       `json:"format"`
	Version   int       `json:"version"`
	Time      time.Time `json:"time"`
	Kata      string    `json:"kata"`
	Language  string    `json:"language"`
	Toolchain string    `json:"toolchain,omitempty"`
	File      string    `json:"file"`
	Score     int       `json:"score"`
	Unit      string    `json:"unit"`
	Declared  bool      `json:"declared,omitempty"`
	Passed    bool      `json:"passed"`
	Verdict   string    `json:"verdict,omitempty"`
	Full      bool      `json:"full"`
	Best      bool      `json:"best"`
	Seed      uint64    `json:"seed"`
	Source    string    `json:"source"`
}

func printVersions(con *console, history record.History, versions []record.Version) error {
	bests := history.Bests()
	for _, v := range versions {
		err := con.printJSON(versionJSON{
			Format: 1, Version: v.Number, Time: v.Time, Kata: v.Kata, Language: v.Language, Toolchain: v.Toolchain, File: v.File,
			Score: v.Score, Unit: v.Unit, Declared: v.Declared, Passed: v.Passed(), Verdict: v.Verdict, Full: v.Full,
			Best: slices.Contains(bests, v.Number), Seed: v.Seed, Source: string(v.Source),
		})
		if err != nil {
			return err
		}
	}
	return nil
}
