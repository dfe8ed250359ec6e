package main

import (
	"os"
	"runtime"
	"time"
)

var kept []byte

func main() {
	var err error
	switch os.Args[1] {
	case "behave":
		os.Stdout.WriteString("ok\n")
	case "memory":
		kept = make([]byte, 300<<20)
		for i := 0; i < len(kept); i += 4096 {
			kept[i] = 1
		}
	case "output":
		os.Stdout.Write(make([]byte, 4<<20))
	case "file":
		err = os.WriteFile("big", make([]byte, 4<<20), 0o600)
	case "escape":
		err = os.WriteFile(os.Args[2], nil, 0o600)
	case "tasks":
		for range 100 {
			go func() { runtime.LockOSThread(); time.Sleep(time.Minute) }()
		}
		fallthrough
	case "time":
		time.Sleep(time.Minute)
	}
	if err != nil {
		panic(err)
	}
}
