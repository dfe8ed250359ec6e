//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Six moves right and a letter that is no move.
const strayLetter = `package dots

func ThreeDots(string) string { return "RRRRRRx" }
`

func replaying(t *testing.T, width int) *terminal {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "three-dots.go"), []byte(strayLetter), 0o600))
	return onTerminal(t, birdie(dir, "replay", "three-dots.go"), width, 24)
}

func TestReplayStopsAtTheMistakeAndSteps(t *testing.T) {
	t.Parallel()
	screen := replaying(t, 80)
	screen.shows("Three Dots", "mistake =", "wrong-answer", "yours", "reference")
	screen.press("g")
	screen.shows("the start", "paused")
	screen.press("\x1b[C\x1b[C\x1b[C\x1b[D+")
	screen.shows("move 2: right", "8/s")
	screen.resize(50, 24)
	screen.press("m")
	screen.shows("wrong-answer", "q close")
	screen.press("++ ")
	screen.shows("the end")
	screen.press("q")
	screen.ends(1)
}

func TestReplayIsInterrupted(t *testing.T) {
	t.Parallel()
	screen := replaying(t, 50)
	screen.shows("q close")
	screen.press("\x03")
	screen.ends(130)
}

func TestPlayNetHackToTheAmulet(t *testing.T) {
	t.Parallel()
	screen := onTerminal(t, birdie(t.TempDir(), "play", "minimal-nethack", "--seed", "1"), 50, 24)
	var cells string
	screen.until("a dungeon", func(text string) bool {
		cells = strings.Join(regexp.MustCompile(`[.@"]{16}`).FindAllString(text, -1), "")
		return len(cells) == 80
	})
	player, amulet := strings.Index(cells, "@"), strings.Index(cells, `"`)
	down, across := amulet/16-player/16, amulet%16-player%16
	for key, times := range map[string]int{"\x1b[B": down, "w": -down, "l": across, "a": -across} {
		screen.press(strings.Repeat(key, max(times, 0)))
	}
	screen.shows("You have the amulet", "The game is over")
	screen.press("r")
	screen.shows("0 moves", "seed 1")
	screen.press("q")
	screen.ends(0)
	screen.shows("birdie play minimal-nethack --seed 1")
}

func TestPlayTakesKeysInEveryGame(t *testing.T) {
	t.Parallel()
	for _, kata := range []string{"three-dots", "flappy-bird"} {
		screen := onTerminal(t, birdie(t.TempDir(), "play", kata, "--seed", "1"), 50, 24)
		var dealt string
		screen.until("the keys", func(text string) bool {
			dealt = text
			return strings.Contains(text, "q quit") && strings.Contains(text, "par")
		})
		screen.press("\x1b[B")
		screen.until("a move", func(text string) bool { return text != dealt })
		screen.press("n")
		screen.until("another seed", func(text string) bool { return !strings.Contains(text, "seed 1\n") })
		screen.press("\x03")
		screen.ends(130)
	}
}
