package golf

import (
	"strings"
	"testing"
)

func TestAnswerMarkdown(t *testing.T) {
	for name, c := range map[string]struct {
		answer Answer
		want   string
	}{
		"earlier bests": {
			Answer{Name: "Python", Source: []byte("print(1)"), Rules: Rules{Language: "python", Unit: Bytes}, Earlier: []int{12, 9}},
			"# Python, <s>12</s> <s>9</s> 8 bytes\n\n```python\nprint(1)\n```\n",
		},
		"fence in the code": {Answer{Name: "J", Source: []byte("a\n````\n```")}, "\n`````\na\n````\n```\n`````\n"},
		"markup in a name":  {Answer{Name: "><>_*", Source: []byte("a"), Rules: Rules{Language: "`x"}}, "# &gt;&lt;&gt;\\_\\*, 1 character\n\n```\na"},
		"unprintable": {
			Answer{Name: "C", Source: []byte("main(){puts(\"\x1b\xff\r\");}")},
			"puts(\"␛�␍\");}\n```\n\nIt holds unprintable characters, so here is a hex dump, which `xxd -r` reverses:\n\n```\n" +
				"00000000: 6d61 696e 2829 7b70 7574 7328 221b ff0d  main(){puts(\"...\n" +
				"00000010: 2229 3b7d                                \");}\n```\n",
		},
		"no-break space": {Answer{Source: []byte("a\u00a0")}, "a\u00a0\n```\n\nIt holds unprintable"},
		"wide":           {Answer{Source: []byte("↑")}, "the file has 3 bytes"},
		"declared": {
			Answer{Name: "Awk", Source: []byte("a\nbb\nc"), Rules: Rules{ExcludeLines: "2"}},
			"3 characters (declared)\n\n```\na\nbb\nc\n```\n\nThat is 6 characters in all, less 3 for lines that the author declared free:\n\n```\nbb\n```\n",
		},
		"header": {Answer{Source: []byte("f"), Header: []byte("g=")}, "is not counted:\n\n```\ng=\n```\n"},
	} {
		if got, err := c.answer.Markdown(); err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%s: got (%v)\n%s\nwant it to hold\n%s", name, err, got, c.want)
		}
	}
}
