// Package scan cuts source code into tokens that join back to the source. One
// scanner serves every language, driven by a table for each.
package scan

import "fmt"

// The limits past which a source is refused at once.
const (
	MaxSize    = 1 << 20 // bytes
	MaxNesting = 200     // brackets and strings within one another
)

// Kind is what a token is.
type Kind uint8

// The kinds of token.
const (
	Space     Kind = iota // blanks, and a backslash that joins two lines
	Newline               // one line end
	Comment               // without the line end
	Name                  // with its sigil, if any
	Keyword               // a reserved word, unless it names a member
	Number                //
	String                // also a character, a symbol, or the text of a here-document
	Regex                 // also Perl's s/// and y///
	Command               // a literal that runs something: `ls`, <STDIN>
	Heredoc               // the <<END that stands for text on later lines
	Operator              // all punctuation but brackets
	Open                  // ( [ { and Bash's $( ${ $[ (( $((
	Close                 // ) ] } and Bash's ))
	Directive             // #define, #include, <?php, ?>, a #! line
	Text                  // what is not code: PHP's HTML, the data after __END__
	Word                  // Bash's unquoted text
)

// Part tells the pieces of a literal that has code inside it. "a${x}b${y}c"
// is the Head "a${, the Name x, the Middle }b${, the Name y and the Tail }c".
// A piece can be empty, as between the variables of "$x$y".
type Part uint8

// The parts of a String, Regex or Command. Every other token is Whole.
const (
	Whole Part = iota
	Head
	Middle
	Tail
)

// Token is a piece of source.
type Token struct {
	Text  string
	Start int // byte offset
	Kind  Kind
	Part  Part
	// Embedded marks code that stands inside a literal.
	Embedded bool
}

// End is the offset just past the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// Blank reports whether the token is white space or a comment.
func (t Token) Blank() bool { return t.Kind <= Comment }

// Error is source that the scanner cannot follow.
type Error struct {
	Offset int
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("%s at byte %d", e.Reason, e.Offset) }
