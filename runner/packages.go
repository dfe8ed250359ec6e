package runner

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"birdie/katas"
	"birdie/runner/internal/cache"
	"birdie/runner/internal/language"
)

// packages returns the folder of what a harness needs installed, if anything.
func (r *Runner) packages(languageName string, harness language.Harness) (string, error) {
	if len(harness.Install) == 0 {
		return "", nil
	}
	if dir, ok := r.cache.Find(packageArea, cache.Key(harness.Install...)); ok {
		return dir, nil
	}
	return "", &katas.Error{
		Message: "the packages that " + languageName + " tests run on are not installed",
		Fix:     "run `birdie setup codewars` once; it needs the network",
	}
}

// InstallSuites fetches the packages that test suites run on into the cache,
// unless they are there, and returns their folders. Nothing else in the runner
// uses the network. The package manager's output goes to log.
func (r *Runner) InstallSuites(ctx context.Context, log io.Writer) (dirs []string, err error) {
	for _, l := range r.languages {
		suite := l.definition.Suite
		dir, missing := r.packages(l.Name, suite)
		if missing != nil {
			if dir, err = r.install(ctx, l.definition, log); err != nil {
				return dirs, err
			}
		}
		if dir != "" {
			dirs = append(dirs, dir)
		}
	}
	return dirs, nil
}

// install runs outside the sandbox, with the user's own registry settings.
func (r *Runner) install(ctx context.Context, d *language.Definition, log io.Writer) (string, error) {
	argv := d.Suite.Install
	if _, err := exec.LookPath(argv[0]); err != nil {
		return "", &katas.Error{Message: argv[0] + " is not installed", Fix: d.Install}
	}
	draft, err := os.MkdirTemp("", "birdie-packages-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(draft) }()
	command := exec.CommandContext(ctx, argv[0], argv[1:]...)
	command.Dir, command.Stdout, command.Stderr, command.WaitDelay = draft, log, log, time.Second
	if err := command.Run(); err != nil {
		return "", cmp.Or[error](ctx.Err(), &katas.Error{
			Message: fmt.Sprintf("%s failed: %v", argv[0], err),
			Fix:     "check the network and " + argv[0] + "'s registry, and try again",
		})
	}
	dir, err := r.cache.Store(packageArea, cache.Key(argv...), func(dir string) error { return os.CopyFS(dir, os.DirFS(draft)) })
	if err == nil && !strings.HasPrefix(dir, r.cache.Root()+string(os.PathSeparator)) {
		return "", &katas.Error{Message: "cannot keep the packages in " + r.cache.Root(), Fix: "set BIRDIE_CACHE to a writable folder"}
	}
	return dir, err
}
