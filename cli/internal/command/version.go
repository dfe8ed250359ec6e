package command

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// release is set by the linker for a release: see .goreleaser.yaml.
var release string

func buildVersion() string {
	info, _ := debug.ReadBuildInfo()
	return fmt.Sprintf("%s (%s %s/%s)", cmp.Or(release, versionOf(info)), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// versionOf names a build by the tag or commit that the go command stamped it with.
func versionOf(info *debug.BuildInfo) string {
	const unstamped = "0.0.0-devel"
	if info == nil {
		return unstamped
	}
	if version, ok := strings.CutPrefix(info.Main.Version, "v"); ok {
		return version
	}
	version := unstamped
	for _, setting := range info.Settings {
		switch {
		case setting.Key == "vcs.revision":
			version += fmt.Sprintf("+%.12s", setting.Value)
		case setting.Key == "vcs.modified" && setting.Value == "true":
			version += ".dirty"
		}
	}
	return version
}
