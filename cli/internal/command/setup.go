package command

import (
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"birdie/cli/internal/render"
	"birdie/cli/internal/workbench"
	"birdie/katas"
)

func setupCommand(con *console) *cli.Command {
	return &cli.Command{
		Name:      "setup",
		Usage:     "install the packages that Codewars tests in JavaScript run on",
		ArgsUsage: "codewars",
		Description: describe("Installs Mocha, Chai, lodash and @codewars/test-compat into birdie's cache with npm.\n"+
			"It needs the network once. Tests in Python need nothing installed.", "birdie setup codewars"),
		Action: withBench(con, func(c *cli.Context, bench *workbench.Bench) error {
			if c.NArg() != 1 || c.Args().First() != "codewars" {
				return &katas.Error{Message: "codewars is the one thing to set up", Fix: "run `birdie setup codewars`"}
			}
			dirs, err := bench.Runner.InstallSuites(c.Context, os.Stderr)
			for _, dir := range dirs {
				con.print(fmt.Sprintf("The packages for Codewars tests are in %s\n", render.Line(dir)))
			}
			return err
		}),
	}
}
