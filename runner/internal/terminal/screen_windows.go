package terminal

import (
	"context"

	"birdie/katas"
)

// Launch fails: a Windows console does not tell when a program waits for a key.
func (p *Program) Launch(context.Context) (katas.Screen, error) {
	return nil, &katas.Error{
		Message: "terminal katas cannot be judged on Windows, which has no ptys",
		Fix:     "run birdie under WSL; `birdie count` and `birdie play` work here",
	}
}
