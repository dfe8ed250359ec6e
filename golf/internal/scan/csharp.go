package scan

var csharp = Language{
	keywords: `abstract as bool break byte case catch char checked class const continue decimal default delegate do
		double else enum event explicit extern finally fixed float for foreach goto if implicit in int interface
		internal is lock long namespace new object operator out override params private protected public readonly
		ref return sbyte sealed short sizeof stackalloc static string struct switch throw try typeof uint ulong
		unchecked unsafe ushort using var virtual void volatile while`,
	values:         "true false null this base",
	operators:      "++ -- && || ?? ??= => -> ?. ::",
	lineComment:    "//",
	blockComments:  true,
	numberSuffixes: "uUlLfFdDmM",
	quotes: []quote{
		{open: `$@"`, close: `"`, raw: true, doubled: true, hole: formatHole},
		{open: `@$"`, close: `"`, raw: true, doubled: true, hole: formatHole},
		{open: `@"`, close: `"`, raw: true, doubled: true},
		{open: `$"`, close: `"`, oneLine: true, hole: formatHole},
		{open: `"`, close: `"`, oneLine: true},
		{open: "'", close: "'", oneLine: true},
	},
	special: csharpSpecial,
}

func csharpSpecial(s *scanner) bool {
	switch {
	case s.at(`"""`), s.at(`$"""`):
		s.fail("cannot follow a raw string")
	case s.at("#"):
		s.emit(Directive, s.lineEnd())
	case s.at("?.") && isDigit(s.peek(2)):
		s.emit(Operator, s.pos+1)
	case s.at(".") && isDigit(s.peek(1)):
		s.emit(Number, s.skip(s.pos+1, digits+s.numberSuffixes))
	default:
		return false
	}
	return true
}
