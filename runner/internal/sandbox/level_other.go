//go:build !linux

package sandbox

var levels = []Level{ProcessGroup}

func open(Level, string, []string) (launcher, error) { return portable{}, nil }
