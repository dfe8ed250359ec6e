package command

import (
	"github.com/urfave/cli/v2"

	"birdie/cli/internal/verify"
	"birdie/cli/internal/workbench"
	"birdie/katas"
	"birdie/katas/catalogue"
)

func verifyCommand(con *console) *cli.Command {
	return &cli.Command{
		Name:      "verify",
		Usage:     "check that a kata passes right solutions and catches wrong ones",
		ArgsUsage: "[KATA...]",
		Description: describe("Checks that the reference passes, that the starter and all in wrong/ fail, that submissions/ get\n"+
			"their verdicts, that the generator repeats itself, and that the checker rejects empty output.\n"+
			"With no argument it checks the kata in this folder, or else the whole catalogue.",
			"birdie verify ./largest", "birdie verify three-dots --seed 42"),
		Flags: append(runningFlags(), jsonFlag()),
		Action: withBench(con, func(c *cli.Context, bench *workbench.Bench) error {
			return verifyKatas(c, con, bench)
		}),
	}
}

func verifyKatas(c *cli.Context, con *console, bench *workbench.Bench) error {
	request, err := requestOf(c, "")
	if err != nil {
		return err
	}
	names := c.Args().Slice()
	if len(names) == 0 && katas.IsKata(".") {
		names = []string{"."}
	} else if len(names) == 0 {
		names = catalogue.IDs()
	}
	options, outcome := verify.Options{Request: request, Seed: seedOf(c)}, error(nil)
	for _, name := range names {
		options.Request.Kata = name
		options.Starting = func(subject string) { con.progress(name + ": " + subject) }
		switch sound, err := verifyKata(c, con, bench, options, len(names) > 1); {
		case c.Err() != nil:
			return c.Err()
		case err != nil:
			con.problem(err)
			fallthrough
		case !sound:
			outcome = exitStatus(exitTrouble)
		}
	}
	return outcome
}

func verifyKata(c *cli.Context, con *console, bench *workbench.Bench, options verify.Options, brief bool) (sound bool, err error) {
	kata, err := workbench.LoadKata(options.Request.Kata)
	if err != nil {
		return false, err
	}
	checks, err := verify.Kata(c.Context, bench, kata, options)
	con.progress("")
	switch sound = verify.Sound(checks); {
	case err != nil:
	case c.Bool("json"):
		err = con.printJSON(struct {
			Format int            `json:"format"`
			Kata   string         `json:"kata"`
			Seed   uint64         `json:"seed"`
			Passed bool           `json:"passed"`
			Checks []verify.Check `json:"checks"`
		}{1, kata.ID, options.Seed, sound, checks})
	default:
		con.print(con.style.Checks(kata.ID, checks, options.Seed, brief))
	}
	return sound, err
}
