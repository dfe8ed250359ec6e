package sandbox

import (
	"bytes"
	"slices"
	"unicode"
)

// complaints are what runtimes print, in lower case, when they are refused something.
type complaints []string

var (
	memoryComplaints = complaints{
		"memoryerror", "nomemoryerror", "outofmemoryerror", "outofmemoryexception", "std::bad_alloc",
		"heap out of memory", "array buffer allocation failed", "runtime: out of memory", "fatal error: out of memory",
		"out of memory!", "memory allocation of", "allowed memory size of", "not enough memory", "cannot allocate memory",
	}
	taskComplaints = complaints{
		"unable to create native thread", "can't start new thread", "failed to create new os thread",
		"fork: retry", "fork: resource temporarily unavailable",
	}
	fileComplaints   = complaints{"file too large", "efbig", "file size limit exceeded"}
	denialComplaints = complaints{
		"read-only file system", "erofs", "permission denied", "eacces", "operation not permitted", "eperm",
		"unauthorizedaccessexception", "accessdeniedexception",
		"temporary failure in name resolution", "eai_again", "unknownhostexception", "socketexception",
	}
)

// in looks at both ends of a text: a runtime's last words may follow much debug
// output, or come before a long stack trace.
func (c complaints) in(text []byte) bool {
	const reach = 16 << 10
	if len(text) > 2*reach {
		text = slices.Concat(text[:reach], []byte("\n"), text[len(text)-reach:])
	}
	text = bytes.ToLower(text)
	return slices.ContainsFunc(c, func(phrase string) bool { return holdsPhrase(text, phrase) })
}

// holdsPhrase wants whole words, so as not to find EPERM in makePermutations.
func holdsPhrase(text []byte, phrase string) bool {
	inWord := func(i int) bool {
		return i >= 0 && i < len(text) && (unicode.IsLetter(rune(text[i])) || text[i] == '_')
	}
	for from := 0; ; from++ {
		at := bytes.Index(text[from:], []byte(phrase))
		if at < 0 {
			return false
		}
		if from += at; !inWord(from-1) && !inWord(from+len(phrase)) {
			return true
		}
	}
}
