package printing

import "birdie/golf/internal/scan"

func java() *language {
	return &language{
		grammar: grammar{
			lower:     lowerJava,
			members:   ". ::",
			values:    "true false null this",
			headers:   "if for while switch try catch synchronized",
			loops:     "for while do",
			keywords:  "new final var instanceof",
			operators: ">>>",
			classes:   "class interface enum record",
			types:     "boolean byte char short int long float double void String",
			modifiers: "static final public private protected volatile",
			entries:   "main",
			arrow:     "->",
			typed:     true, generics: true, bareMethods: true, scratchGlobals: true, anonymousClasses: true,
		},
		builtins: builtins{
			outputs: `System.out.print System.out.println System.out.printf System.out.format System.out.write
				System.out.append System.out.flush out.print out.println out.printf out.flush`,
			pure: `Math.abs Math.min Math.max Math.floorMod Objects.hash IntStream.range IntStream.rangeClosed
				Collectors.joining Collections.nCopies .length .charAt .indexOf .equals .contains .isEmpty .size
				.mapToObj .collect .forEach`,
			makers: `String StringBuilder StringBuffer ArrayList String.valueOf String.join String.format
				Character.toString Integer.toString .toString .toCharArray .substring .repeat .concat .trim .formatted`,
			mutators:   ".append .insert .replace .setCharAt .setLength .reverse",
			adders:     ".add Arrays.fill",
			callbacks:  ".mapToObj=0 .forEach=0",
			discarders: ".forEach",
			invokers:   ".run .accept",
			namespaces: "java.lang. java.util. stream.",
		},
		opaque: ".setOut setOut .reflect .getDeclaredField .getDeclaredMethod .getMethod",
		hooks:  "toString equals hashCode iterator hasNext formatTo length charAt",
		lazy:   ".stream .map .mapToObj .filter .peek .generate .iterate .chars .lines .ints Iterable Stream IntStream Collector",
		eager:  ".collect .toArray .toList .sum .count .findFirst .findAny .forEach",
		survey: surveyJava,
	}
}

func lowerJava(l *lowering, t scan.Token) bool {
	if t.Text != "record" || l.peek(1).Kind != scan.Name || l.peek(2).Text != "(" {
		return false
	}
	l.push(t, scan.Keyword, t.Text)
	return true
}

// surveyJava knows that a record's components are read by calls.
func surveyJava(p *program) {
	for i := range p.tokens {
		if p.isKeyword(i, "record") && p.opens(i+2, arguments) {
			for _, component := range p.split(p.inside(i + 2)) {
				p.records[p.text(i+1)+"."+p.text(component.end-1)] = true
			}
			p.records[p.text(i+1)] = p.text(p.after(i+2)) == "{" && !p.contains(p.inside(p.after(i+2)), words(p.text(i+1)))
		}
	}
	surveyFields(p)
}
