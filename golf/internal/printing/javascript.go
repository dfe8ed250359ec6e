package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

func javascript() *language {
	return &language{
		grammar: grammar{
			lower:     lowerJavaScript,
			members:   ". ?.",
			values:    "true false null this",
			headers:   "if for while switch with catch",
			loops:     "for while do",
			keywords:  "of in new typeof void instanceof yield",
			operators: "=== !== ** >>> ?? ...",
			definers:  "function",
			declarers: "let const var",
			classes:   "class",
			arrow:     "=>",
			commas:    true, openObjects: true, scratchGlobals: true, linesSeparate: true, shorthandMethods: true,
		},
		builtins: builtins{
			outputs:   "console.log console.info console.clear process.stdout.write stdout.write",
			outputsTo: ".writeSync=0",
			stdout:    "1 process.stdout.fd",
			pure: `Number Boolean parseInt parseFloat isNaN Array.isArray Math.floor Math.ceil Math.round Math.trunc
				Math.abs Math.min Math.max Math.sign Math.pow Math.sqrt .slice .forEach .reduce .some .every .find
				.findIndex .indexOf .lastIndexOf .includes .startsWith .endsWith .at .charCodeAt .codePointAt .keys
				.values .entries .has .get`,
			makers: `Array String Array.from Array.of String.fromCharCode .map .flatMap .flat .filter .concat .join .split
				.repeat .padStart .padEnd .substring .substr .charAt .replace .replaceAll .match .trim .trimStart
				.trimEnd .toString .toUpperCase .toLowerCase .toReversed .with`,
			mutators: ".splice .reverse .sort",
			adders:   ".push .unshift .fill",
			callbacks: `.map=0 .flatMap=0 .filter=0 .forEach=0 .reduce=0 .some=0 .every=0 .find=0 .findIndex=0 .sort=0
				.replace=1 .replaceAll=1 Array.from=1 process.stdout.write=1 stdout.write=1`,
			discarders: ".on .once .forEach .question setTimeout setInterval setImmediate",
			never:      "require fetch setTimeout setInterval setImmediate queueMicrotask prompt .exit .random .read .readSync .stdin",
		},
		opaque: `eval Function with Proxy Reflect Symbol globalThis global .prototype .__proto__ .constructor
			.defineProperty .defineProperties .__defineGetter__ .setPrototypeOf .getPrototypeOf .callee .caller`,
		streams:        ".stdout ._stdout .write ._write",
		hooks:          "toString valueOf toJSON join",
		lazy:           ".keys .values .entries .matchAll",
		eager:          ".from .next .map .includes .length",
		matchers:       ".replace .replaceAll .match .split",
		matchVariables: "RegExp .lastIndex .exec",
		survey:         surveyJavaScript,
	}
}

func lowerJavaScript(l *lowering, t scan.Token) bool {
	last := l.last()
	switch {
	case t.Kind == scan.Newline:
		if l.in(block) && l.endsJavaScriptStatement() {
			l.terminate()
		}
	case t.Kind == scan.Open && t.Text == "{" && l.opensJavaScriptBlock():
		l.beginBlock(t, byBracket)
	case t.Kind == scan.String && t.Text != "" && t.Text[0] == '`' && t.Part <= scan.Head && l.afterValue():
		l.open(l.here("("), arguments, byOneItem) // a tagged template
		return false
	case t.Kind == scan.Keyword && t.Text == "class":
		l.top().awaiting = t.Text
		return false
	case t.Kind == scan.Keyword && t.Text == "await" && l.text(last) == "for":
	case t.Kind == scan.Keyword && t.Text == "of" && !l.afterValue():
		l.name(t, t.Text)
	default:
		return false
	}
	return true
}

// endsJavaScriptStatement reports whether a line end stands for a semicolon.
func (l *lowering) endsJavaScriptStatement() bool {
	last, next := l.last(), l.upcoming()
	if l.isKeyword(last, "return break continue") {
		return true
	}
	if !l.afterValue() && (!l.closes(last, block) || words("else catch finally while").has(next.Text)) {
		return false
	}
	switch next.Kind {
	case scan.Operator:
		return words("++ -- ! ~").has(next.Text)
	case scan.Keyword:
		return !words("in of instanceof").has(next.Text)
	case scan.String:
		return next.Text[0] != '`'
	}
	return next.Kind != scan.Open
}

func (l *lowering) opensJavaScriptBlock() bool {
	last := l.last()
	return l.isClose(last) || l.opens(last, block) || l.top().awaiting == "class" ||
		l.is(last, "; => else do try catch finally static") || l.in(block) && l.endsLabel(last)
}

func surveyJavaScript(p *program) {
	for _, f := range p.functions {
		before := f.literal.start - 1
		f.hook = f.hook || p.text(before) == "get" || p.text(before) == ":" && p.is(before-1, "get "+p.hooks)
		if p.text(f.literal.start+1) == "*" {
			p.flowOutOf(f, isLazy) // a generator runs when it is read, with or without a yield
		}
	}
	surveyComputedKeys(p)
	p.trustImport("process")
	p.trustImport("stdout")
	for i := range p.tokens {
		switch {
		case p.text(i) == "this" && !p.is(i+1, p.members):
			p.namesVariablesByValue = true // it may be the global object
		case p.isKeyword(i, "catch") && p.opens(i+1, header), p.text(i) == "as" && p.at(i).inert:
			p.distrust(span{i + 1, p.after(i + 1)})
		case p.text(i) == "this" && p.text(i+3) == "=" && p.enclosingClass(i) == "":
			p.bound[bare(p.text(i+2))] = true
		case p.opens(i, arguments) && p.closes(i-1, display) && p.opens(p.after(i), block),
			p.opens(i, arguments) && p.closes(i-1, subscript) && p.opens(p.after(i), block):
			p.endanger(i, "may run a method with a computed name")
		}
	}
}

// trustImport sees that const process=require("process") and const {stdout}=process rebind nothing.
func (p *program) trustImport(name string) {
	mentions := p.mentions[name]
	if len(mentions) == 0 || p.text(mentions[0]-1) == ":" {
		return
	}
	v := p.at(mentions[0]).variable
	if len(v.writes) != 1 || len(v.mentions) != len(mentions) || v.parameter || v.untracked || p.text(mentions[0]+1) == "=" && name != "process" {
		return
	}
	if from := strings.ReplaceAll(p.joined(v.writes[0].source), `"`, "'"); words("process require('process') require('node:process')").has(from) {
		p.bound[name], p.bound[name+"."] = false, false
	}
}
