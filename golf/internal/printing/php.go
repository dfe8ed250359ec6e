package printing

import (
	"strings"

	"birdie/golf/internal/scan"
)

func php() *language {
	return &language{
		grammar: grammar{
			lower:     lowerPHP,
			members:   "-> ?-> ::",
			values:    "true false null",
			headers:   "if elseif for foreach while switch match catch",
			loops:     "for foreach while do",
			keywords:  "elseif foreach as and or xor global use match",
			operators: "=== !== <> <=> ** ?? => @ ...",
			definers:  "function fn",
			classes:   "class trait",
			types:     "int string bool float",
			locals:    byAssignment,
			typed:     true, callsByString: true,
		},
		builtins: builtins{
			outputs:   "echo print printf vprintf flush",
			outputsTo: "fwrite=0 fputs=0 fprintf=0 fflush=0",
			stdout:    "STDOUT",
			pure:      "count strlen ord abs min max intdiv floor intval in_array isset empty strpos",
			makers: `array range array_fill array_map array_chunk array_slice array_merge array_reverse implode join explode
				str_repeat str_pad str_split str_replace strtr substr substr_replace chunk_split wordwrap sprintf chr trim
				rtrim`,
			adders:    "array_push",
			callbacks: "array_map=0 str_replace=3",
			never:     "exit die rand mt_rand fgetc fgets fread readline $_GET $_POST $_ENV $_SERVER $_COOKIE $_FILES $_REQUEST $_SESSION",
		},
		opaque: `eval $ $GLOBALS extract compact include include_once require require_once namespace ob_start
			set_error_handler register_tick_function spl_autoload_register stream_filter_append stream_filter_prepend`,
		hooks: `__tostring __get __isset __call __callstatic __invoke __destruct offsetget offsetexists getiterator current
			valid rewind count`,
		lazy:   "splfileobject splqueue splminheap splmaxheap splpriorityqueue arrayiterator infiniteiterator norewinditerator",
		eager:  "iterator_to_array .current",
		survey: surveyPHP,
		vet:    vetPHP,
	}
}

func lowerPHP(l *lowering, t scan.Token) bool {
	word := strings.ToLower(t.Text)
	switch {
	case t.Kind == scan.Text, t.Kind == scan.Directive && word != "?>" && word != "<?=":
	case t.Kind == scan.Directive && word == "?>":
		l.terminate()
	case t.Kind == scan.Keyword && (word == "echo" || word == "print"):
		l.push(t, scan.Name, word)
		l.open(l.here("("), arguments, byExpression)
	case t.Kind == scan.Keyword:
		if words("and or xor").has(word) && l.text(l.top().open-1) == "print" {
			l.closeCommands()
		}
		l.push(t, scan.Keyword, word)
	case t.Kind == scan.Name && t.Text[0] != '$':
		l.name(t, word)
	case t.Text == "," && l.text(l.top().open-1) == "print":
		l.closeCommands()
		return false
	default:
		return false
	}
	return true
}

func surveyPHP(p *program) {
	for i := range p.tokens {
		if p.text(i) == "&" && p.text(p.at(i).parent-1) != "use" && (p.isPrefix(i) || p.sites[i+1] != nil) {
			p.copiesShare = true
		}
	}
}

// vetPHP refuses references, which let a local stand for anything.
func vetPHP(e *examination, i int) {
	if e.text(i) == "&" && e.isPrefix(i) && !e.at(i).inert {
		e.refuse(i, "takes a reference")
	}
}
