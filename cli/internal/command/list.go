package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"birdie/cli/internal/render"
	"birdie/cli/internal/workbench"
	"birdie/golf/record"
	"birdie/katas"
)

func listCommand(con *console) *cli.Command {
	return &cli.Command{
		Name:      "list",
		Usage:     "list the built-in katas, with your bests",
		ArgsUsage: "[TAG...]",
		Description: describe("A kata is listed if it has every tag given. Its kind and its level count as tags.",
			"birdie list", "birdie list --tag function --unsolved"),
		Flags: []cli.Flag{
			switchFlag("json", "print a line of JSON for each kata"),
			&cli.StringSliceFlag{Name: "tag", Usage: "list only katas with this `TAG`"},
			switchFlag("unsolved", "list only katas that you have no best for"),
		},
		Action: withBench(con, func(c *cli.Context, bench *workbench.Bench) error {
			all, err := bench.Catalogue(con.note)
			if err != nil {
				return err
			}
			listed, err := withTags(all, append(c.StringSlice("tag"), c.Args().Slice()...))
			if err != nil {
				return err
			}
			if c.Bool("unsolved") {
				listed = slices.DeleteFunc(listed, solved)
			}
			if !c.Bool("json") {
				con.print(kataTable(con.style, bench, listed))
				con.print(con.style.Faint(fmt.Sprintf("%d of %d solved; `birdie start KATA` begins one", countFunc(all, solved), len(all))) + "\n")
				return nil
			}
			for _, progress := range listed {
				described := describeKata(bench, progress)
				described.Solved = new(solved(progress))
				if err := con.printJSON(described); err != nil {
					return err
				}
			}
			return nil
		}),
	}
}

func solved(progress workbench.Progress) bool { return len(progress.Bests) > 0 }

func countFunc[T any](items []T, counts func(T) bool) (count int) {
	for _, item := range items {
		if counts(item) {
			count++
		}
	}
	return count
}

func tagsOf(kata *katas.Kata) []string {
	return append([]string{string(kata.Kind), kata.Difficulty}, kata.Tags...)
}

func withTags(all []workbench.Progress, tags []string) ([]workbench.Progress, error) {
	var known []string
	for _, progress := range all {
		known = append(known, tagsOf(progress.Kata)...)
	}
	slices.Sort(known)
	known = slices.Compact(known)
	listed := slices.Clone(all)
	for _, tag := range strings.FieldsFunc(strings.ToLower(strings.Join(tags, ",")), func(r rune) bool { return r == ',' }) {
		if !slices.Contains(known, tag) {
			return nil, &katas.Error{Message: fmt.Sprintf("no kata has the tag %q", tag), Fix: "the tags are " + strings.Join(known, ", ")}
		}
		listed = slices.DeleteFunc(listed, func(p workbench.Progress) bool { return !slices.Contains(tagsOf(p.Kata), tag) })
	}
	return listed, nil
}

func kataTable(style render.Style, bench *workbench.Bench, listed []workbench.Progress) string {
	var rows [][]string
	for _, progress := range listed {
		kata, mark, par := progress.Kata, " ", ""
		if solved(progress) {
			mark = style.Mark(katas.Passed)
		}
		if sample := bench.Par(kata, ""); sample != nil {
			par = fmt.Sprint(sample.Score)
		}
		rows = append(rows, []string{
			mark + " " + kata.ID, kata.Difficulty, string(kata.Kind), par,
			style.Good(bestsOf(progress)), style.Faint(strings.Join(kata.Tags, " ")),
		})
	}
	return style.Table([]string{"  kata", "level", "kind", ">par", "best", "tags"}, rows)
}

// bestsOf names the rules of a best only where they are not the kata's own.
func bestsOf(progress workbench.Progress) string {
	var bests []string
	for _, best := range progress.Bests {
		bests = append(bests, fmt.Sprintf("%s %d%s", render.Line(best.Language), best.Score, otherRules(best, progress.Kata)))
	}
	return strings.Join(bests, ", ")
}

func otherRules(best record.Version, kata *katas.Kata) (text string) {
	if best.Unit != cmp.Or(kata.Scoring.Unit, "chars") {
		text += " " + render.Line(best.Unit)
	}
	switch {
	case best.Declared:
		text += " (declared)"
	case best.Rules().Frame != "":
		text += " (framed)"
	case best.ExcludePrint != kata.Scoring.ExcludePrint:
		text += " (less print)"
	}
	return text
}
