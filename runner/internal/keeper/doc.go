// Package keeper contains programs on Linux. A keeper is this executable, started
// again: it shuts itself in once, and then starts one program after another at
// the cost of a plain spawn. It holds each to its limits and kills whatever each
// leaves behind. When its owner dies, however that happens, it clears up and exits.
//
// Importing the package is enough to make an executable serve as a keeper. Go
// initialises a package as soon as its imports allow, so keep those few: every
// package initialised before this one slows a keeper's start and swells it.
package keeper
