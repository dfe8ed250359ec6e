// Package junit writes the XML test report that CI systems read.
package junit

import (
	"encoding/xml"
	"fmt"
	"io"
	"time"
)

// Outcome is how a [Case] ended.
type Outcome int

// The outcomes.
const (
	Passed  Outcome = iota
	Failed          // by the fault of what was tested
	Errored         // by any other fault
	Skipped
)

// Case is one test. Text that XML cannot hold is written as U+FFFD.
type Case struct {
	Class, Name string
	File        string
	Time        time.Duration
	Outcome     Outcome
	// Type, Message and Detail explain any outcome but a pass.
	Type, Message, Detail string
	Output                string
}

type totals struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Skipped  int    `xml:"skipped,attr"`
	Time     string `xml:"time,attr"`
}

type document struct {
	XMLName xml.Name `xml:"testsuites"`
	totals
	Suite struct {
		totals
		Cases []testCase `xml:"testcase"`
	} `xml:"testsuite"`
}

type testCase struct {
	Class   string  `xml:"classname,attr"`
	Name    string  `xml:"name,attr"`
	File    string  `xml:"file,attr"`
	Time    string  `xml:"time,attr"`
	Failure *reason `xml:"failure"`
	Error   *reason `xml:"error"`
	Skipped *reason `xml:"skipped"`
	Output  string  `xml:"system-out,omitempty"`
}

type reason struct {
	Type    string `xml:"type,attr,omitempty"`
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

// Write writes the cases as one suite.
func Write(w io.Writer, suite string, cases []Case) error {
	doc := document{totals: totals{Name: suite, Tests: len(cases)}}
	var elapsed time.Duration
	for _, c := range cases {
		written := testCase{Class: c.Class, Name: c.Name, File: c.File, Time: seconds(c.Time), Output: c.Output}
		why := &reason{Type: c.Type, Message: c.Message, Detail: c.Detail}
		switch c.Outcome {
		case Failed:
			written.Failure = why
			doc.Failures++
		case Errored:
			written.Error = why
			doc.Errors++
		case Skipped:
			written.Skipped = why
			doc.Skipped++
		}
		elapsed += c.Time
		doc.Suite.Cases = append(doc.Suite.Cases, written)
	}
	doc.Time = seconds(elapsed)
	doc.Suite.totals = doc.totals
	text, err := xml.MarshalIndent(doc, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }
