package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

func ruby() *language {
	return &language{
		grammar: grammar{
			lower:     lowerRuby,
			members:   ". &. ::",
			values:    "true false nil self",
			loops:     "for while until",
			keywords:  "elsif unless until when begin next and or not in",
			operators: "** <=> .. ... =>",
			inPlace:   "<<",
			definers:  "def ->",
			classes:   "class module",
			locals:    byFirstAssignment,
			tuples:    true, tailValues: true, blockOperands: true, bareCalls: true, bareMethods: true,
			callsByIndex: true, callsByString: true, scratchGlobals: true, linesSeparate: true,
			groupsStatements: true, callsTakeBlocks: true,
		},
		builtins: builtins{
			outputs: `puts print p putc printf $stdout.puts $stdout.print $stdout.write $stdout.flush STDOUT.puts
				STDOUT.print STDOUT.write STDOUT.flush $>.puts $>.print $>.write`,
			inserters: "$> $stdout STDOUT",
			pure: `_1 _2 loop lambda proc .times .upto .downto .step .each .each_with_index .with_index .each_slice .each_char
				.each_cons .inject .reduce .to_a .to_s .to_i .ord .size .length .count .first .last .min .max .sum .abs
				.divmod .div .zero? .even? .odd? .nil? .empty? .include? .eql? .equal? .between? .index .slice .fetch`,
			makers: `Array.new String.new format sprintf .map .collect .flat_map .select .reject .zip .product .transpose
				.flatten .reverse .rotate .take .drop .dup .join .chars .lines .split .scan .sub .gsub .tr .chr .chomp
				.strip .ljust .rjust .center .upcase .downcase`,
			mutators:   ".concat .insert .prepend .fill .replace",
			adders:     ".push .append .unshift",
			callbacks:  ".inject=-1 .reduce=-1",
			discarders: "loop .times .upto .downto .step .each .each_with_index .each_slice .each_char .each_byte .each_line",
			invokers:   ".call .yield",
			never: `gets getc readline readlines rand srand exit abort raise fail throw sleep system exec .gets .getc .getch
				.read .readline .readchar .getbyte .pop .shift .next .clear .delete .sample .shuffle .rand .exit .close
				.rewind .resume .freeze $< $stdin STDIN ARGF .STDIN .ARGF DATA IO File`,
		},
		opaque: `eval .eval instance_eval .instance_eval .instance_exec .class_eval send .send .__send__ .public_send method
			.method define_method .define_method .define_singleton_method alias alias_method undef binding trace_var
			set_trace_func TracePoint ObjectSpace refine .reopen .instance_variable_get .instance_variable_set`,
		streams: "$> $stdout STDOUT",
		hooks: `to_s to_str inspect to_a to_ary to_i to_int to_proc to_hash each coerce succ hash eql? write method_missing
			respond_to_missing? const_missing initialize_copy`,
		lazy: "$< $stdin STDIN ARGF DATA IO File StringIO Enumerator .lazy .to_enum .enum_for .cycle .console open .open .default_proc .to_proc",
		eager: `.gets .getc .getch .getbyte .read .readline .readchar .readlines .sysread .read_nonblock .next .first .to_a
			.raw .noecho .tty?`,
		matchers:       ".scan .sub .gsub .split .index .slice",
		matchVariables: "$~ $& $` $' $+ $1 $2 $3 .last_match",
		survey:         surveyRuby,
		vet:            vetRuby,
	}
}

func surveyRuby(p *program) {
	if at := strings.Index(p.source, "(?<"); at >= 0 && isPlainName(p.source[at+3:]) {
		p.giveUp(at, "a named capture can assign any variable")
	}
	for _, f := range p.functions {
		switch name := bare(p.text(f.name)); {
		case f.name != 0 && !f.isBound() && !isPlainName(name) && (name[0] < 'A' || name[0] > 'Z'):
			f.hook = true // an operator
		case f.name == 0 && (!f.block || p.is(f.literal.start-1, "proc .new") && p.text(f.literal.start-3) != "Array"):
			p.flow(span{p.operandStart(f.literal.end), f.literal.end}, isLazy) // f[x] would call it
			p.flow(f.literal, isLazy)
		case f.name == 0 && p.closes(f.literal.start-1, arguments) && p.text(p.before(f.literal.start)-3) == "Hash":
			p.flowFromGroup(f.literal.start, isLazy)
		case f.isBound():
			p.flowFromAliases(f)
		}
	}
	for i := range p.tokens {
		switch {
		case p.is(i, "attr_reader attr_accessor") || p.is(i, ".new .define") && p.is(i-2, "Struct Data"):
			if !p.opens(i+1, arguments) {
				continue
			}
			if p.text(i-3) == "=" && p.text(p.after(i+1)) == ";" && len(p.methods[".initialize"]) == 0 {
				p.records[p.text(i-4)] = true
			}
			for j := range p.items(p.inside(i + 1)) {
				p.attributes[p.quotedName(j)] = true
			}
		case p.text(i) == "&" && p.isPrefix(i) && p.sites[i+1] != nil:
			p.taint(i+1, isLazy)
		}
	}
}

// flowFromAliases follows a lambda wherever it is used as a value.
func (p *program) flowFromAliases(f *function) {
	for _, i := range p.mentions[p.text(f.name)] {
		p.step(i)
		if _, called := p.callAt(i); !called && !p.isFunctionName(i) {
			p.flowFrom(i, isLazy)
		}
	}
}

func vetRuby(e *examination, i int) {
	switch {
	case e.at(i).inert:
	case e.text(i) == "&" && e.isPrefix(i):
		method := "." + e.quotedName(i+1)
		if e.need(i, e.methods[method]); !e.pure.has(method) && !e.makers.has(method) {
			e.refuse(i, "may call "+shorten(e.written(i+1)))
		}
	case e.is(i, ".. ...") && e.isCondition(i):
		e.refuse(i, flipFlop)
	case e.text(i) == "=>" && e.text(e.at(i).parent) != "{" || e.text(i) == "=>" && e.within(i, block):
		e.refuse(i, "assigns with =>")
	case e.isKeyword(i, "in") && len(e.writes[i]) == 0:
		e.refuse(i, "assigns with in")
	case e.at(i).kind == scan.Regex && e.readsMatches:
		e.refuse(i, "changes the last match")
	}
}
