//go:build unix

package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// lifetime bounds every act, in case the sandbox should fail to.
const lifetime = time.Minute

// TestMain lets the test binary play the contained program: `binary act NAME ARG`.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "act" {
		os.Exit(m.Run())
	}
	time.AfterFunc(lifetime, func() { syscall.Exit(3) })
	if err := acts[os.Args[2]](strings.Join(os.Args[3:], " ")); err != nil {
		fmt.Fprintln(os.Stderr, err)
		syscall.Exit(1)
	}
	syscall.Exit(0)
}

var acts = map[string]func(arg string) error{
	"say":  func(text string) error { _, err := fmt.Print(text); return err },
	"copy": func(string) error { _, err := io.Copy(os.Stdout, os.Stdin); return err },
	"read": func(path string) error {
		text, err := os.ReadFile(path)
		fmt.Print(string(text))
		return err
	},
	"environ": func(string) error { _, err := fmt.Print(os.Environ()); return err },
	"exit":    func(status string) error { syscall.Exit(number(status)); return nil },
	"sleep":   sleep,
	"spin":    spin,
	"flood":   func(mebibytes string) error { return fill(os.Stdout, number(mebibytes)) },
	"whine":   func(mebibytes string) error { return fill(os.Stderr, number(mebibytes)) },
	"raise":   func(string) error { _ = syscall.Kill(os.Getpid(), syscall.SIGTERM); return sleep("") },

	"write":  func(path string) error { return os.WriteFile(path, []byte("changed"), 0o600) },
	"remove": os.Remove,
	"rename": func(path string) error { return os.Rename(path, path+".moved") },
	"chmod":  func(path string) error { return os.Chmod(path, 0) },
	"link": func(path string) error {
		return errors.Join(os.Link(path, "link"), os.WriteFile("link", []byte("changed"), 0o600))
	},
	"symlink": func(path string) error {
		return errors.Join(os.Symlink(path, "link"), os.WriteFile("link", []byte("changed"), 0o600))
	},
	"litter": func(string) error {
		return errors.Join(os.MkdirAll("a/b/c", 0o700), os.Chmod("a/b", 0), os.Chmod("a", 0), os.Chmod(".", 0o500))
	},
	"dial": func(target string) error {
		network, address, _ := strings.Cut(target, " ")
		conn, err := net.Dial(network, address)
		if err == nil {
			_, err = conn.Write([]byte("hello"))
		}
		return err
	},
	"sendto": func(path string) error {
		pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_DGRAM, 0)
		if err != nil {
			return err
		}
		return syscall.Sendto(pair[0], []byte("hello"), 0, &syscall.SockaddrUnix{Name: path})
	},
	"probe":     func(pid string) error { return syscall.Kill(number(pid), 0) },
	"parricide": func(string) error { return syscall.Kill(os.Getppid(), syscall.SIGKILL) },

	"touch": touch,
	"hoard": func(mebibytes string) error { return errors.Join(touch(mebibytes), sleep("")) },
	"files": func(count string) error {
		for i := range number(count) {
			if err := os.WriteFile(strconv.Itoa(i), make([]byte, 512<<10), 0o600); err != nil {
				return err
			}
		}
		return sleep("")
	},
	// stubborn ignores SIGTERM, and has a child, and that one a child, like it.
	"stubborn": func(generations string) error {
		signal.Ignore(syscall.SIGTERM)
		if left := number(generations); left > 0 {
			return child(false, "stubborn", strconv.Itoa(left-1)).Run()
		}
		fmt.Println("ready")
		return sleep("")
	},
	"daemon": func(string) error { return child(true, "sleep").Start() },
	"brood": func(act string) error {
		return errors.Join(child(true, act).Start(), child(true, act).Start(), child(true, act).Start(), sleep(""))
	},
}

var hoard []byte

func touch(mebibytes string) error {
	size, err := strconv.Atoi(mebibytes)
	hoard = bytes.Repeat([]byte{1}, size<<20)
	return err
}

func spin(string) error {
	for start := time.Now(); time.Since(start) < lifetime; {
	}
	return errors.New("nothing stopped the loop")
}

func sleep(string) error { time.Sleep(lifetime); return nil }

func number(text string) int { n, _ := strconv.Atoi(text); return n }

func fill(to io.Writer, mebibytes int) error {
	block := bytes.Repeat([]byte("y\n"), 32<<10)
	for range mebibytes * 16 {
		if _, err := to.Write(block); err != nil {
			return err
		}
	}
	return nil
}

func child(ownSession bool, words ...string) *exec.Cmd {
	argv := act(strings.Fields(strings.Join(words, " "))...).Argv
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Stdout, cmd.SysProcAttr = os.Stdout, &syscall.SysProcAttr{Setsid: ownSession}
	return cmd
}

func act(words ...string) Spec {
	self, _ := os.Executable()
	return Spec{Argv: append([]string{self, "act"}, words...), Env: []string{"GOMAXPROCS=2"}}
}
