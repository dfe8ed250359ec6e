package junit

import (
	"bytes"
	"encoding/xml"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func roundTrip(t rapid.TB, cases ...Case) (read document) {
	var written bytes.Buffer
	if err := Write(&written, "class", cases); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(written.Bytes(), &read); err != nil {
		t.Fatalf("%v in:\n%s", err, &written)
	}
	return read
}

func TestTotals(t *testing.T) {
	read := roundTrip(t, Case{Time: time.Second}, Case{Outcome: Failed, Time: time.Millisecond}, Case{Outcome: Failed},
		Case{Outcome: Errored}, Case{Outcome: Skipped})
	want := totals{Name: "class", Tests: 5, Failures: 2, Errors: 1, Skipped: 1, Time: "1.001"}
	if read.totals != want || read.Suite.totals != want {
		t.Errorf("got %+v and %+v, want %+v", read.totals, read.Suite.totals, want)
	}
}

func TestMarkupStaysText(t *testing.T) {
	const text = "]]></failure><a b=\"&amp;\">\r\n"
	got := roundTrip(t, Case{Name: text, Outcome: Failed, Detail: text}).Suite.Cases[0]
	if got.Name != text || got.Failure.Detail != text {
		t.Errorf("got %q and %q", got.Name, got.Failure.Detail)
	}
}

func TestAnyBytesMakeValidXML(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := string(rapid.SliceOf(rapid.Byte()).Draw(t, "text")) + "\uFFFE"
		read := roundTrip(t, Case{Class: text, Name: text, Outcome: Errored, Message: text, Detail: text, Output: text})
		if len(read.Suite.Cases) != 1 || read.Suite.Cases[0].Error == nil {
			t.Fatalf("read back %+v", read)
		}
	})
}
