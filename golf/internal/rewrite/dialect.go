package rewrite

import "birdie/golf/internal/scan"

// dialect is what rewriting must know of a language, beyond its tokens.
type dialect struct {
	id string

	// Statements.
	lines              lineRule
	continuers         words // carry a statement on from the line before
	cLike              bool  // if(a)b; and {blocks}
	semicolonsSeparate bool  // none is needed before a }
	enders             words // keywords that an "end" closes
	commandCalls       bool  // f a is a call

	// Spacing.
	fusing     words  // pairs of characters that make one token
	wordFusers string // characters that cannot follow a word
	keepsSpace func(c *code, i int) bool

	// Expressions.
	levels  []level // loosest first
	members words
	// keepsParentheses is for those that do more than group.
	keepsParentheses func(c *code, inner span) bool

	// Names.
	binders         words // a new name follows
	declarators     words // may stand before a name that is being defined
	arrows          words // follow parameters
	barParameters   bool  // |a, b|
	typed           bool  // a type comes before a new name
	sigils          string
	sigilsBind      bool  // any name with a sigil is a variable
	caseMatters     bool  // a capital initial means something
	reserved        words // neither changed nor handed out
	reservedMembers words
	// spelledOut finds the names by which a variable may be reached where no
	// variable is written.
	spelledOut func(c *code) []string
	// echoed finds the code that prints its own text, and so must stay as it is.
	echoed func(c *code) []Edit
	// memberRole is for a name that follows no dot. Without one, a member may be
	// declared as a variable is.
	memberRole func(c *code, i int) role
	// mentions finds, as its first group, the names within tokens of some kind.
	mentions    string
	mentionsIn  scan.Kind
	mentionRole func(c *code, i int) (r role, binds bool)

	// Shortening.
	minify                 func(source string) (string, bool) // false if the source does not parse
	own                    []rule
	safe, likely, longShot []idiom
	compounds              string // the operators that can take an = after them
	literals               []respelling
	packs                  []func(source string) string
}

// lineRule says which line ends end a statement.
type lineRule int

const (
	linesAreSpace      lineRule = iota
	linesEndValues              // those after a whole value
	linesEndStatements          // those outside brackets; indentation makes blocks
	linesEndCommands            // nearly all
)

// rule is a [Pass] over scanned code.
type rule struct {
	name  string
	grade Grade
	steps func(*code) []Step
}

func dialects() []*dialect {
	return []*dialect{javascript(), python(), golang(), clang(), cpp(), csharp(), java(), rust(), ruby(), perl(), php(), lua(), bash()}
}

func dialectOf(language string) *dialect {
	for _, d := range dialects() {
		if d.id == language {
			return d
		}
	}
	return nil
}
