//go:build !linux

package sandbox

var levels = []Level{ProcessGroup}

func open(_ Level, dir string, _ []string) (launcher, error) { return portable{dir}, nil }

func landlockPowers() powers { return powers{} }
