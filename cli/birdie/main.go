// Birdie is a code-golf workbench and kata runner.
package main

import (
	"os"

	"birdie/cli/internal/command"
)

func main() {
	os.Exit(command.Main(os.Args))
}
