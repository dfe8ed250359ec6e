package printing

import "birdie/golf/internal/scan"

func csharp() *language {
	return &language{
		grammar: grammar{
			lower:     lowerCSharp,
			members:   ". ?.",
			values:    "true false null this",
			headers:   "if for foreach while switch using lock catch",
			loops:     "for foreach while do",
			keywords:  "foreach new in const var",
			operators: "??",
			definers:  "get delegate",
			classes:   "class struct interface",
			types:     "bool byte char short int long uint ulong float double decimal string object void",
			modifiers: "static const readonly public private protected internal ref",
			entries:   "Main",
			arrow:     "=>",
			typed:     true, generics: true, bareMethods: true, scratchGlobals: true,
		},
		builtins: builtins{
			outputs: `Console.Write Console.WriteLine Console.Clear Console.SetCursorPosition Console.Out.Write
				Console.Out.WriteLine Console.Out.Flush Write WriteLine`,
			pure: `Math.Abs Math.Min Math.Max Enumerable.Range Enumerable.Repeat .Select .Where .Skip .Take .Equals
				.Contains .IndexOf .GetLength`,
			makers: `String StringBuilder List string.Join String.Join string.Concat String.Concat string.Format
				String.Format .ToString .ToCharArray .ToArray .ToList .Substring .PadLeft .PadRight .Trim .TrimEnd`,
			mutators:   ".Append .AppendLine .AppendFormat .Insert .Remove .Replace .Clear",
			adders:     ".Add",
			callbacks:  ".Select=0 .Where=0",
			discarders: ".ForEach",
			invokers:   ".Invoke",
			namespaces: "System. Text. Linq. Collections.Generic.",
		},
		opaque: ".SetOut SetOut unsafe dynamic Reflection .Reflection .GetType",
		hooks:  "ToString Equals GetHashCode GetEnumerator MoveNext Dispose operator",
		lazy:   ".Select .SelectMany .Where .TakeWhile .SkipWhile .Zip .ReadLines Lazy select",
		eager:  ".ToArray .ToList .First .Last .Count .Sum .Min .Max .ElementAt .Join .Concat",
		survey: surveyCSharp,
	}
}

func lowerCSharp(l *lowering, t scan.Token) bool {
	switch {
	case t.Kind == scan.Directive:
		l.directive(t)
	case t.Kind == scan.Keyword && t.Text == "operator":
		l.operatorName(t)
	case t.Text == "get" && words("{ =>").has(l.upcoming().Text):
		l.push(t, scan.Keyword, t.Text)
		l.open(l.here("("), arguments, byKeyword)
		l.close(l.here(")"))
	case t.Text == "using" && l.peek(2).Text == "=":
		for n := 3; l.peek(n).Kind == scan.Name || l.peek(n).Text == "."; n++ {
			l.aliases[l.peek(1).Text] += l.peek(n).Text
		}
		return false
	default:
		return false
	}
	return true
}

func surveyCSharp(p *program) {
	for i := range p.tokens {
		_, inClass := p.classes[p.at(i).parent]
		switch f := p.at(i).function; {
		case p.isKeyword(i, "get") && f != nil:
			f.hook = true
		case p.text(i) == "=>" && inClass && f == nil:
			p.endanger(i, "may run an indexer")
		case p.text(i) == "=>" && inClass && f.name == 0:
			f.hook = true // a property
		}
	}
	surveyFields(p)
}
