package rewrite

import (
	"slices"
	"strconv"

	"birdie/golf/internal/scan"
)

// cFamily is what C, C++, C# and Java share.
func cFamily(id string) *dialect {
	return &dialect{
		id: id, cLike: true, typed: true, levels: cLevels, members: ". -> ::", fusing: "<: <% %> %: :>",
		binders:     "#define",
		declarators: "const static final constexpr unsigned int long char double float bool boolean string var auto",
		reserved:    "main Main",
		own:         []rule{{"shortening literals", Likely, characterCodes}},
		compounds:   "+ - * / % & | ^ << >>",
		safe:        cFamilySafe, likely: cFamilyLikely, longShot: operatorSwaps,
	}
}

var cLevels = []level{
	{right, assignments}, {right, "? :"}, {left, "||"}, {left, "&&"}, {left, "|"}, {left, "^"}, {left, "&"},
	{left, "== !="}, {left, "< > <= >="}, {left, "<< >> >>>"}, {left, "+ -"}, {left, "* / %"}, {prefix, "! ~ + - ++ -- * & sizeof"},
}

func clang() *dialect {
	d := cFamily("c")
	d.reserved += " size_t"
	d.likely, d.longShot = slices.Concat(cFamilyLikely, cAndCppLikely, cLikely), slices.Concat(cLongShots, operatorSwaps)
	return d
}

func cpp() *dialect {
	d := cFamily("cpp")
	d.reserved += " std begin end size_t string"
	d.likely = slices.Concat(cFamilyLikely, cAndCppLikely)
	return d
}

func csharp() *dialect {
	d := cFamily("csharp")
	d.members, d.binders, d.arrows, d.fusing = ". ?.", "class struct enum", "=>", "?."
	d.reserved += " ToString Equals GetHashCode CompareTo System value var"
	d.likely = slices.Concat(cFamilyLikely, accessModifiers)
	return d
}

func java() *dialect {
	d := cFamily("java")
	d.members, d.binders, d.arrows = ". ::", "class record enum interface", "->"
	d.reserved += " toString equals hashCode compareTo compare java var"
	d.likely = slices.Concat(cFamilyLikely, accessModifiers)
	return d
}

var accessModifiers = []idiom{{fragment, `private`, ``}, {fragment, `public class`, `class`}, {fragment, `final`, ``}}

func characterCodes(c *code) (steps []Step) {
	for i, t := range c.tokens {
		if t.Kind != scan.String || len(t.Text) < 3 || t.Text[0] != '\'' {
			continue
		}
		if char, _, rest, err := strconv.UnquoteChar(t.Text[1:], '\''); err == nil && rest == "'" {
			steps = append(steps, Step{c.replace(span{i, i + 1}, strconv.Itoa(int(char)))})
		}
	}
	return steps
}

var cFamilySafe = []idiom{
	{fragment, `while(true)`, `for(;;)`},
	{fragment, `while(1)`, `for(;;)`},
	{expression, `N+=1`, `++N`},
	{expression, `N-=1`, `--N`},
}

var cFamilyLikely = []idiom{
	{expression, `A?N=B:(N=C)`, `N=A?B:C`},
	{expression, `A%B==0`, `A%B<1`},
	{expression, `A%B!=0`, `A%B>0`},
	{statement, `if(A)return B;else return C;`, `return A?B:C;`}, // ?: converts both to one type
	{statement, `if(A)return B;return C;`, `return A?B:C;`},
	{statement, `if(A)N=B;else N=C;`, `N=A?B:C;`},
	{statement, `int L;int R;`, `int L,R;`},
	{statement, `A;while(B)S`, `for(A;B;)S`},
	{statement, `while(A){B;C;}`, `for(;A;C)B;`},
	{statement, `for(int N=1;N<=A;N++)S`, `for(int N=0;N++<A;)S`},
	{statement, `for(N=1;N<=A;N++)S`, `for(N=0;N++<A;)S`},
}

var cAndCppLikely = []idiom{
	{statement, `#include Q`, ``},
	{fragment, `const`, ``},
	{fragment, `static`, ``},
	{fragment, `inline`, ``},
	{fragment, `(void)`, `()`},
	{fragment, `return 0;}`, `}`},
	{fragment, `long long`, `long`},
	{fragment, `size_t N`, `int N`},
	{fragment, `bool N`, `int N`},
	{fragment, `{A;B;}`, `A,B;`},
	{fragment, `{A;B;C;}`, `A,B,C;`},
	{expression, `NULL`, `0`},
	{expression, `EOF`, `-1`},
	{expression, `true`, `1`},
	{expression, `false`, `0`},
	{expression, `A==0`, `!A`},
	{expression, `A!=0`, `A`},
	{expression, `A!=-1`, `~A`},
	{expression, `A[0]`, `*A`},
	{expression, `&A[B]`, `A+B`},
	{expression, `printf("\n")`, `puts("")`},
	{expression, `putchar(10)`, `puts("")`},
	{expression, `printf("%s\n",A)`, `puts(A)`},
	{expression, `printf("%c",A)`, `putchar(A)`},
	{statement, `if(A)B;else C;`, `A?B:C;`},
	{statement, `if(!A)B;`, `A||B;`},
	{statement, `if(A)B;`, `A&&B;`},
}

// cLikely leans on K&R C, where what has no type is an int.
var cLikely = []idiom{
	{statement, `int N(L){Z}`, `N(L){Z}`},
	{statement, `void N(L){Z}`, `N(L){Z}`},
	{statement, `N(int M){Z}`, `N(M){Z}`},
	{statement, `N(int M,int O){Z}`, `N(M,O){Z}`},
	{statement, `main(){int N;Z}`, `main(N){Z}`},
	{statement, `main(){int N,M;Z}`, `N;main(M){Z}`},
	{statement, `main(){int N=0;Z}`, `N;main(){Z}`},
	{statement, `main(){for(int N=0;L)Z}`, `N;main(){for(;L)Z}`},
	{statement, `main(){for(int N=1;L)Z}`, `main(N){for(;L)Z}`},
	{expression, `A?A:B`, `A?:B`},
}

var cLongShots = []idiom{
	{fragment, `!=`, `-`},
	{fragment, `double`, `float`},
	{fragment, `long`, `int`},
	{statement, `for(int N=0;N<A;N++)S`, `for(int N=A;N--;)S`},
	{statement, `for(N=0;N<A;N++)S`, `for(N=A;N--;)S`},
}
