package printing

import "birdie/golf/internal/scan"

func rust() *language {
	return &language{
		grammar: grammar{
			lower:     lowerRust,
			members:   ". ::",
			values:    "true false",
			loops:     "for while loop",
			keywords:  "in loop match as mut move unsafe",
			operators: ".. ..= => $",
			definers:  "fn closure macro_rules!",
			declarers: "let const",
			classes:   "impl trait",
			entries:   "main",
			generics:  true, lateScope: true, tailValues: true, semicolonDrops: true, blockOperands: true,
		},
		builtins: builtins{
			outputs:  "print! println! stdout",
			trailers: ".flush .lock .write .write_all .unwrap .expect .ok",
			pure: `Some Ok matches! char.from .iter .into_iter .chars .map .filter .enumerate .rev .zip .chunks .for_each
				.len .is_empty .contains .as_str .as_bytes .unwrap .expect .ok .min .max .abs .clone .copied .cloned`,
			makers: `stdout format! vec! String.new String.from String.with_capacity String.from_utf8 String.from_utf8_lossy
				str.from_utf8 Vec.new Vec.with_capacity .to_string .to_owned .to_vec .collect .repeat .join .concat`,
			mutators:   "write! writeln! .push_str .replace_range .extend .flush .lock .write .write_all",
			adders:     ".push .insert",
			callbacks:  ".map=0 .filter=0 .for_each=0",
			discarders: ".for_each",
			namespaces: "std. io.",
			never:      "exit .exit stdin .stdin",
		},
		opaque: "asm! include! dup2 .dup2 set_output_capture",
		lazy:   "stdin .stdin .map .filter .inspect .lines .bytes .chars .into_iter .iter_mut .cycle .from_fn .repeat_with Iterator",
		eager: `.collect .next .nth .count .sum .fold .find .position .any .all .last .read .read_line .read_exact
			.unwrap .unwrap_or .unwrap_or_default .unwrap_or_else .expect .is_ok .is_some .min .max`,
		survey: surveyRust,
		vet:    vetRust,
	}
}

func lowerRust(l *lowering, t scan.Token) bool {
	last := l.last()
	switch {
	case t.Text == "macro_rules" && l.peek(2).Kind == scan.Name:
		l.push(t, scan.Keyword, "macro_rules!")
		l.index += 2
		l.name(l.peek(0), l.peek(0).Text+"!")
		l.top().awaiting = "macro_rules"
	case t.Kind == scan.Name && l.peek(1).Text == "!" && l.peek(2).Kind == scan.Open:
		l.name(scan.Token{Kind: scan.Name, Start: t.Start, Text: l.source[t.Start:l.peek(1).End()]}, t.Text+"!")
		l.index += 2
		l.open(l.peek(0), arguments, byBracket)
	case t.Kind == scan.Keyword && t.Text == "impl" && l.in(block) && l.top().awaiting == "":
		l.top().awaiting = t.Text
		return false
	case t.Kind == scan.Keyword && words("if while for match").has(t.Text) && l.top().awaiting != "impl":
		l.beginHeader(t)
	case t.Text == "=>" && l.inBareHeader(): // it was a guard
		l.close(l.here(")"))
		return false
	case t.Kind == scan.Open && t.Text == "{":
		l.beginBlock(t, byBracket)
	case t.Kind == scan.Operator && t.Text == "|" && l.text(l.top().open-1) == "closure":
		l.close(t)
		if l.peek(1).Text != "->" {
			l.push(l.here("=>"), scan.Operator, "=>")
		}
	case t.Kind == scan.Operator && (t.Text == "|" || t.Text == "||") && !l.afterValue():
		l.push(scan.Token{Start: t.Start}, scan.Keyword, "closure")
		if l.open(t, arguments, byKeyword); t.Text == "||" {
			l.close(l.here(")"))
			l.push(l.here("=>"), scan.Operator, "=>")
		}
	case t.Kind == scan.Number && l.text(last) == ".":
		l.name(t, t.Text) // a tuple's field
	case t.Text == "::" && l.peek(1).Text == "<" && l.isName(last): // f::<T>() is f<T>()
		l.index++
		l.open(l.peek(0), generic, byKeyword)
	default:
		return false
	}
	return true
}

func surveyRust(p *program) {
	for _, f := range p.functions {
		// What implements a trait may be run by an operator, a format or a drop.
		open := p.at(f.definition.start).parent
		if f.method && p.contains(span{p.statementStart(open), open}, "for") && p.text(f.name) != "default" {
			f.hook = true
		}
	}
	for i := range p.tokens {
		if p.isKeyword(i, "struct") {
			p.records[p.text(i+1)] = true
		}
		if p.isKeyword(i, "as") && p.at(i).inert {
			p.bound[p.text(i+1)], p.bound[p.text(i+1)+"!"] = true, true
		}
	}
}

func vetRust(e *examination, i int) {
	switch {
	case e.at(i).inert:
	case e.text(i) == "?":
		if f := e.at(i).function; f == nil || f.macro || !e.covers(f.literal) {
			e.refuse(i, "leaves the function around it")
		}
	case e.text(i) == "=>" && !e.implied(i):
		// A pattern may give a variable's name to something else.
		for j := max(e.statementStart(i), e.itemStart(i)); j < i && !e.isKeyword(j, "if"); j++ {
			if e.step(j); e.isDeclared(j) {
				e.refuse(j, "binds "+e.text(j)+" again")
			}
		}
	case e.text(i) == "mut" && e.text(i-1) == "&":
		if place := (span{i + 1, e.operandEnd(i + 1)}); !e.owns(place) {
			e.refuse(i, "may change "+shorten(e.joined(place)))
		}
	}
}
