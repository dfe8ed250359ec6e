package command

import (
	"runtime/debug"
	"testing"
)

func TestVersionOf(t *testing.T) {
	commit := debug.BuildSetting{Key: "vcs.revision", Value: "0123456789abcdef0123"}
	dirty := debug.BuildSetting{Key: "vcs.modified", Value: "true"}
	for want, info := range map[string]*debug.BuildInfo{
		"1.2.0":                          {Main: debug.Module{Version: "v1.2.0"}, Settings: []debug.BuildSetting{commit}},
		"0.0.0-devel":                    {Main: debug.Module{Version: "(devel)"}},
		"0.0.0-devel+0123456789ab":       {Settings: []debug.BuildSetting{commit}},
		"0.0.0-devel+0123456789ab.dirty": {Settings: []debug.BuildSetting{commit, dirty}},
	} {
		if got := versionOf(info); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
