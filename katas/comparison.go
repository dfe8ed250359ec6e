package katas

// Comparison says when an output counts as the expected one. The zero value
// ignores CRLF, spaces at line ends and blank lines at the end.
type Comparison struct {
	spec string
}

// ParseComparison reads the value of --compare, or of compare in kata.toml.
func ParseComparison(spec string) (Comparison, error) {
	return Comparison{spec: spec}, nil
}

// String returns what [ParseComparison] reads.
func (c Comparison) String() string { return c.spec }
