package scan

var golang = Language{
	keywords: `break case chan const continue default defer else fallthrough for func go goto if import interface map
		package range return select struct switch type var`,
	operators:      "++ -- && || := <- &^ &^= ...",
	lineComment:    "//",
	blockComments:  true,
	numberSuffixes: "i",
	bareFractions:  true,
	quotes: []quote{
		{open: `"`, close: `"`, oneLine: true},
		{open: "'", close: "'", oneLine: true},
		{open: "`", close: "`", raw: true},
	},
}
