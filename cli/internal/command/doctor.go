package command

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/urfave/cli/v2"

	"birdie/cli/internal/checkup"
	"birdie/cli/internal/render"
	"birdie/cli/internal/workbench"
	"birdie/katas"
)

func doctorCommand(con *console) *cli.Command {
	return &cli.Command{
		Name:  "doctor",
		Usage: "show toolchains, containment and where birdie keeps things",
		Description: describe("A missing toolchain is no fault: it comes with a hint on installing it. The exit status\n"+
			"is 2 only if nothing can be run at all.",
			"birdie doctor", "birdie doctor --json"),
		Flags: []cli.Flag{jsonFlag()},
		Action: withBench(con, func(c *cli.Context, bench *workbench.Bench) error {
			if c.Args().Present() {
				return &katas.Error{Message: "doctor takes no arguments", Fix: "run `birdie doctor`"}
			}
			report, trouble := checkup.Examine(c.Context, bench.Runner, bench.Config)
			if err := c.Err(); err != nil {
				return err
			}
			if c.Bool("json") {
				return cmp.Or(con.printJSON(report), trouble)
			}
			d := diagnosis{con.style.Narrower(2)}
			con.print(strings.Join([]string{
				d.section("Toolchains", d.toolchains(report.Toolchains)),
				d.section("Containment", d.containment(report.Containment)),
				d.section("Watching", d.watching(report.Watching)),
				d.section("Folders", d.folders(report)),
			}, "\n"))
			return trouble
		}),
	}
}

// diagnosis lays out doctor's report.
type diagnosis struct{ render.Style }

func (d diagnosis) section(title, body string) string {
	return d.Bold(title) + "\n" + render.Indent("  ", body)
}

func (d diagnosis) toolchains(toolchains []checkup.Toolchain) string {
	var rows [][]string
	var missing string
	for _, t := range toolchains {
		if t.Found {
			rows = append(rows, []string{render.Line(t.Language), d.Good(render.Line(cmp.Or(t.Version, "found"))), d.Faint(render.Line(t.Path))})
			continue
		}
		rows = append(rows, []string{render.Line(t.Language), d.Warn("missing")})
		missing += "\n" + d.Hang("", render.Line(t.Problem)) + d.Hint(t.Hint)
	}
	return d.Table(nil, rows) + missing
}

func (d diagnosis) containment(c checkup.Containment) string {
	var text string
	switch {
	case c.Problem != "":
		return d.Hang(d.Bad("unknown")+": ", render.Line(c.Problem))
	case c.Weakness != "":
		text = d.Hang(d.Warn(c.Level)+": ", c.Weakness)
	default:
		text = d.Good(c.Level) + ": the strongest level\n"
	}
	return text + d.list("It stops a program", c.Stops) + d.list("It does not stop a program", c.Allows) +
		d.list("Stronger levels are not to be had", c.Unavailable)
}

func (d diagnosis) list(title string, items []string) (text string) {
	if len(items) > 0 {
		text = title + ":\n"
	}
	for _, item := range items {
		text += d.Hang("  - ", render.Line(item))
	}
	return text
}

func (d diagnosis) watching(w checkup.Watching) (text string) {
	if w.Events {
		text = d.Hang(d.Good("events")+": ", "saves are seen at once; on a drive that sends no events, use `watch --poll`")
	} else {
		text = d.Hang(d.Warn("polling")+": ", "events are not to be had: "+render.Line(w.Problem))
	}
	if w.Limits != nil {
		text += d.Hang("limits: ", fmt.Sprintf("inotify allows %d watches and %d instances; past either, birdie polls",
			w.Limits.Watches, w.Limits.Instances))
	}
	return text
}

func (d diagnosis) folders(report checkup.Report) string {
	place := func(folder checkup.Folder, note string) string {
		if !folder.Writable {
			note = d.Warn("cannot be written: " + render.Line(folder.Problem))
		}
		return render.Line(folder.Path) + "  " + note
	}
	used := humanize.IBytes(uint64(report.Cache.Bytes)) + " of at most " + humanize.IBytes(uint64(report.Cache.Bound))
	return d.Table(nil, [][]string{
		{"records", place(report.Records, "")},
		{"cache", place(report.Cache.Folder, d.Faint(used))},
		{"scratch", place(report.Scratch, "")},
		{"settings", cmp.Or(render.Line(report.Settings), d.Faint("no birdie.toml"))},
	})
}
