package replay

import (
	"context"
	"io"

	"birdie/cli/internal/render"
)

// Print writes every scene in turn, for a reader that is not a terminal.
func Print(ctx context.Context, w io.Writer, reel Reel, style render.Style) error {
	_, err := io.WriteString(w, render.Line(reel.Title)+"\n")
	for i := 0; i < reel.Length && err == nil; i++ {
		text := "\n" + style.Scene(reel.Scene(i))
		if outcome := reel.outcomeAt(i); outcome != "" {
			text += style.Wrap(render.Line(outcome)) + "\n"
		}
		if _, err = io.WriteString(w, text); err == nil {
			err = ctx.Err()
		}
	}
	return err
}
