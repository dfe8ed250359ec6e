package sandbox

import (
	"os"
	"runtime"
	"slices"
	"strings"
)

// inherited are the variables that say where toolchains are. No other variable
// of the user's reaches a contained program.
var inherited = []string{
	"PATH", "HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
	"GOROOT", "JAVA_HOME", "MONO_PATH", "SDKROOT", "DEVELOPER_DIR",
	"RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CARGO_HOME",
	"PYENV_ROOT", "PYENV_VERSION", "RBENV_ROOT", "RBENV_VERSION",
	"NVM_DIR", "VOLTA_HOME", "ASDF_DIR", "ASDF_DATA_DIR", "MISE_DATA_DIR",
	"SYSTEMROOT", "SYSTEMDRIVE", "COMSPEC", "PATHEXT", "USERPROFILE", "LOCALAPPDATA",
}

func environment(scratch string, whole bool) []string {
	env := os.Environ()
	if !whole {
		env = slices.DeleteFunc(env, func(pair string) bool { return !slices.Contains(inherited, nameOf(pair)) })
	}
	switch runtime.GOOS {
	case "windows":
		return overlay(env, []string{"TEMP=" + scratch, "TMP=" + scratch})
	case "darwin":
		return overlay(env, []string{"TMPDIR=" + scratch, "LANG=en_US.UTF-8"})
	default:
		return overlay(env, []string{"TMPDIR=" + scratch, "LANG=C.UTF-8"})
	}
}

// overlay returns env with each pair added, in place of any of the same name.
func overlay(env, pairs []string) []string {
	env = slices.Clone(env)
	for _, pair := range pairs {
		name := nameOf(pair)
		env = append(slices.DeleteFunc(env, func(old string) bool { return nameOf(old) == name }), pair)
	}
	return env
}

func nameOf(pair string) string {
	name, _, _ := strings.Cut(pair, "=")
	if runtime.GOOS == "windows" {
		return strings.ToUpper(name)
	}
	return name
}
