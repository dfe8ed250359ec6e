//go:build !linux || !(amd64 || arm64)

package idle

import "os"

// Check knows nothing on this system.
func Check(*os.File, func() []string) State { return Unknown }
