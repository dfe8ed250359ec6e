package printing

import "birdie/golf/internal/scan"

// language says what print code may do in one language. In the lists a member
// has a dot before it: "len", ".join", "Math.floor". An entry such as ".map=0"
// points at an argument, and -1 at the last.
type language struct {
	grammar
	builtins

	// opaque names let a file redefine anything, or redirect its output.
	opaque words
	// streams, once assigned to, redirect the output.
	streams words
	// hooks are the functions that the language calls by itself.
	hooks words
	// lazy names make values that are used up, or run code, when they are read.
	lazy words
	// eager built-ins finish with a lazy value.
	eager words
	// matchers set the matchVariables behind the program's back.
	matchers, matchVariables words

	// survey notes what the fields cannot describe, before anything is judged.
	survey func(*program)
	// vet finds a further fault in a token of print code.
	vet func(*examination, int)
}

// builtins are the allow-list: print code may call these and no others.
type builtins struct {
	outputs   words
	outputsTo words // outputs when the argument pointed at is one of stdout
	stdout    words
	inserters words // streams that print by <<
	trailers  words // methods that finish an output call, as in flush().unwrap()
	pure      words
	makers    words // pure, and what they return is new
	mutators  words // change their receiver, or their first argument
	adders    words // mutators that store their arguments as they are

	callbacks  words // the argument that they call
	formats    words // the argument in which %n would write
	discarders words // call a function and ignore its value
	invokers   words // call the function that they are a member of
	namespaces words // prefixes that may be left out
	// never are not allowed even if the file seems to define them: it may
	// fail to, and the real one reads input, draws a number or exits.
	never words
}

// grammar describes the code as lower leaves it.
type grammar struct {
	// lower is offered each token first, and reports whether it dealt with it.
	lower func(*lowering, scan.Token) bool

	members   words // operators before a member's name
	values    words // keywords that are values
	headers   words // keywords that (...) and a statement follow
	loops     words
	keywords  words // allowed in print code, beyond commonKeywords
	operators words // allowed in print code, beyond commonOperators
	inPlace   words // operators that may change their left operand's value
	definers  words // keywords that begin a function
	declarers words // keywords that begin a declaration
	classes   words // keywords that begin a class
	types     words // the types whose variables hold no reference
	modifiers words // other words in a declaration's type
	entries   words // functions that the system calls
	arrow     string

	locals locals

	// Declarations.
	typed          bool // they begin with a type, and statements end with ;
	typesFollow    bool // var a T
	generics       bool // f<T>(x)
	pointers       bool // only its type tells whether a variable owns its memory
	sigils         bool // they tell a variable from a call, and an array from a reference
	lateScope      bool // a variable's scope starts after its declaration
	scratchGlobals bool // a global may be a function's working space

	// Expressions and statements.
	tuples           bool // a,b=1,2
	commas           bool // a,b is a sequence of expressions
	inlineChoices    bool // a if b else c
	slicesCopy       bool // a[:] is a new list
	linesSeparate    bool // a line end can stand for a ;
	groupsStatements bool // (a;b)
	tailValues       bool // a block's value is its last statement's
	semicolonDrops   bool // unless a ; follows it
	blockOperands    bool // a block can be an operand

	// Functions and calls.
	captures         bool // [&](){...}
	shorthandMethods bool // {f(){...}}
	anonymousClasses bool // new T(){...}
	bareCalls        bool // a call needs no brackets
	bareMethods      bool // a method calls another without naming its receiver
	callsTakeBlocks  bool // f(x){...}
	callsByIndex     bool // f[x] calls f
	callsByString    bool // a string or symbol can stand for a function
	openObjects      bool // any member can be replaced while the program runs
}

// locals says how a variable becomes local.
type locals int

const (
	byDeclaration     locals = iota
	byAssignment             // anywhere in a function
	byFirstAssignment        // from there on, unless it is visible already
)

const (
	commonKeywords  words = "if else for while do return break continue case default switch true false"
	commonOperators words = "+ - * / % & | ^ ~ ! < > ? : ; , . == != <= >= << >> && ||"
	assignments     words = "= := += -= *= /= %= &= |= ^= <<= >>= >>>= **= //= &&= ||= ??= .= x= @= &^="
	conditionals    words = "&& || ?? and or ? :"
	arithmetic      words = "+ - * / % ** // .. x"
	// Statement modifiers are lowered to operators, unlike the same keywords.
	modifierWords words = "if unless while until for foreach rescue"
)

func languageOf(id string) *language {
	switch id {
	case "javascript":
		return javascript()
	case "python":
		return python()
	case "go":
		return golang()
	case "c":
		return c()
	case "cpp":
		return cpp()
	case "csharp":
		return csharp()
	case "java":
		return java()
	case "rust":
		return rust()
	case "ruby":
		return ruby()
	case "perl":
		return perl()
	case "php":
		return php()
	case "lua":
		return lua()
	}
	return nil
}
