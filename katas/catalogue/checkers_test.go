package catalogue

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"strings"
	"testing"

	"birdie/katas"
)

// canned is a solution of any kind that gives one answer, whatever it is asked.
type canned string

func (c canned) Run(context.Context, katas.Invocation) (katas.Run, error) {
	return katas.Run{Stdout: []byte(c)}, nil
}

func (c canned) Call(_ context.Context, calls iter.Seq[katas.Call], each func(katas.Return) bool) (katas.Run, error) {
	for range calls {
		each(katas.Return{Value: json.RawMessage(c)})
	}
	return katas.Run{}, nil
}

func (c canned) Start(context.Context, katas.Invocation) (katas.Talk, error) {
	return monologue{strings.NewReader(string(c)), io.Discard}, nil
}

type monologue struct {
	io.Reader
	io.Writer
}

func (monologue) Close() error             { return nil }
func (monologue) Waiting() bool            { return false }
func (monologue) Stop()                    {}
func (monologue) Wait() (katas.Run, error) { return katas.Run{}, nil }

func TestCheckersGiveTheirReasons(t *testing.T) {
	const (
		maze   = "#####\n#S..#\n#.#E#\n#####"
		bands  = "123456789\n456789123\n789123456\n231564897\n564897231\n897231564\n"
		solved = bands + "312645978\n645978312\n978312645\n"
		blank  = ".........\n"
		sudoku = bands + blank + blank + "9........"
	)
	for _, c := range []struct{ kata, input, output, reason string }{
		{"maze", maze, "RRD \r\n\n", ""},
		{"maze", maze, "", "ends at line 2, column 2"},
		{"maze", maze, "RDR", "move 2, D, hits the wall at line 3, column 3"},
		{"maze", maze, "DURRD", "move 2, U, comes back"},
		{"maze", maze, "RRDU", "move 4, U, comes back"},
		{"maze", maze, "RR\nD", `'\n' at position 3`},
		{"sudoku", sudoku, solved, ""},
		{"sudoku", sudoku, bands + "645978312\n312645978\n978312645", ""},
		{"sudoku", sudoku, bands + "978312645\n312645978\n645978312", "row 9, column 1 was given as 9, but is 6"},
		{"sudoku", sudoku, bands + "312645978\n312645978\n978312645", "column 1 has more than one 3"},
		{"sudoku", sudoku, sudoku, "line 7: '.' at position 1"},
		{"sudoku", sudoku, solved + "123456789", "height is 10, not 9"},
		{"n-queens", "4 2", ".Q..\n...Q\nQ...\n..Q.", ""},
		{"n-queens", "4 2", "..Q.\nQ...\n...Q\n.Q..", "top queen is in column 3, not 2"},
		{"n-queens", "4 2", ".Q..\n...Q\n..Q.\nQ...", "rows 2 and 3 attack"},
		{"n-queens", "4 2", ".Q..\n...Q\nQ...\n....", "row 4 has 0 queens"},
		{"n-queens", "4 2", ".Q\n...Q\nQ\n..Q", "line 1 has a length of 2, not 4"},
		{"two-sum", "[[5,2,8],10]", "[2,1]", ""},
		{"two-sum", "[[5,2,8],10]", "[0,0]", "item 0 is used twice"},
		{"two-sum", "[[5,2,8],10]", "[1,-1]", "index -1 is not from 0 to 2"},
		{"two-sum", "[[5,2,8],10]", "[0,1]", "add up to 7, not 10"},
		{"two-sum", "[[5,2,8],7]", "[null,1]", "not of the type []int"},
		{"two-sum", "[[5,2,8],7]", `["0","1"]`, "not of the type []int"},
		{"build-order", "[3,[[1,0]]]", "[2,1,0]", ""},
		{"build-order", "[3,[[1,0]]]", "[0,1,2]", "task 1 must come before task 0"},
		{"build-order", "[3,[[1,0]]]", "[1,0,0]", "task 2 is missing"},
		{"build-order", "[3,[[1,0]]]", "[]", "has 0 of 3"},
		{"build-order", "[1,[[0,0]]]", "[0]", "in a circle"},
		{"build-order", "[1,[[0,0]]]", "null", "not of the type []int"},
		{"quine", "", "source", ""},
		{"quine", "", "source\n", ""},
		{"quine", "", "source\n\n", "goes on with nothing"},
		{"quine", "", "sour", `the source goes on with "ce", but the output with nothing`},
		{"guess-the-number", "7 5", "4\n6\n5\n", ""},
		{"guess-the-number", "7 5", "5\n5\n5\n", "out of guesses after 3"},
		{"guess-the-number", "7 5", "4.0\n", `"4.0" is not a whole number`},
		{"guess-the-number", "7 5", "8\n", "8 is not from 1 to 7"},
		{"nim", "3", "0\n", ""},
		{"nim", "3 1", "0 0\n", "takes from 2 heaps"},
		{"nim", "3 1", "3 1\n", "takes from 0 heaps"},
		{"nim", "3 1", "3 3\n", "heap 2 grows"},
		{"nim", "3 1", "2 1\n", "the judge answers 1 1"},
		{"mastermind", "1234", strings.Repeat("1234\n", 6), "out of guesses after 6"},
		{"mastermind", "1234", "1237\n", "not four digits from 1 to 6"},
	} {
		answer := canned(c.output)
		solution := katas.Solution{Source: []byte("source"), Program: answer, Functions: answer, Dialogue: answer}
		result := load(t, c.kata).Judge(katas.Env{}).Play(t.Context(), solution, katas.Input{Text: c.input + "\n"})
		want := katas.WrongAnswer
		if c.reason == "" {
			want = katas.Passed
		}
		if result.Verdict != want || !strings.Contains(result.Message, c.reason) {
			t.Errorf("%s: %q for %q: %s: %s", c.kata, c.output, c.input, result.Verdict, result.Message)
		}
	}
}
