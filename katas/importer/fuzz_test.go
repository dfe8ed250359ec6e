package importer

import "testing"

// Each fuzzer holds any input to what [attempt] checks.

func FuzzJSON(f *testing.F) {
	f.Add(problemWith(`"timeLimit": 1, "input": {"type": "file", "fileName": "a"}`))
	f.Add("[" + smallProblem + "]")
	f.Add(exercise(`{"description": "g", "comments": ["c"], "cases": [{"property": "_", "input": {"": [0.5]}, "expected": {"error": 1}}]}`))
	f.Fuzz(func(t *testing.T, text string) { _, _ = attempt(t, saved(t, "x.json", text)) })
}

func FuzzZip(f *testing.F) {
	f.Add(smallPackage.with(files{"data/sample": "-> secret"}).zipped(f))
	f.Fuzz(func(t *testing.T, archive []byte) { _, _ = attempt(t, saved(t, "x.zip", string(archive))) })
}

func FuzzPackage(f *testing.F) {
	f.Add("validator_flags: float_tolerance 1\nname: {en: A}", "data/secret/testdata.yaml", "output_validator_flags: case_sensitive")
	f.Add("type: [interactive]\nconstants: {a: 1}", "output_validator/v.py", "{{a}}")
	f.Add("limits: {time_limit: .inf}", "statement/problem.tex", `\problemname{A}`)
	f.Fuzz(func(t *testing.T, problem, name, text string) {
		if len(name) > 1000 || len(name) > 0 && name[len(name)-1] == '/' {
			t.Skip("a zip cannot hold such a file")
		}
		_, _ = attempt(t, smallPackage.with(files{"problem.yaml": problem, name: text}).zip(t))
	})
}
