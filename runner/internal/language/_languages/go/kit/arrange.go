// Arrange makes the working folder a module that builds a solution, whatever its
// package clause. Given the harness's folder too, it links that in.
//
//	arrange FILE [HARNESS]
package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

func main() {
	if err := arrange(os.Args[1], os.Args[2:]); err != nil {
		scanner.PrintError(os.Stderr, err)
		os.Exit(1)
	}
}

func arrange(path string, harness []string) error {
	file, err := rewrite(path)
	if err != nil {
		return err
	}
	version := regexp.MustCompile(`1\.\d+`).FindString(runtime.Version())
	if err := write("go.mod", "module solution\n\ngo "+version+"\n"); err != nil || len(harness) == 0 {
		return err
	}
	code, err := os.ReadFile(filepath.Join(harness[0], "harness.go"))
	if err != nil {
		return err
	}
	if err := os.Mkdir("harness", 0o700); err != nil {
		return err
	}
	// Files are initialised in order of name, so this init is the last.
	return errors.Join(write("harness/harness.go", string(code)), write("zz_bindings.go", bindings(file)))
}

// rewrite puts the file in package main, keeping every line and column.
func rewrite(path string) (*ast.File, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	source := string(text)
	if startsWithoutClause(text) {
		source = "package main;/*line " + path + ":1:1*/" + source
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	if file.Name.Name != "main" {
		from, to := files.Position(file.Name.Pos()), files.Position(file.Name.End())
		source = fmt.Sprintf("%smain/*line %s:%d:%d*/%s", source[:from.Offset], path, to.Line, to.Column, source[to.Offset:])
	}
	// People hide a solution from `go build ./...` with a build constraint.
	preamble := source[:files.PositionFor(file.Package, false).Offset]
	return file, write(path, strings.ReplaceAll(preamble, "//go:build", "//        ")+source[len(preamble):])
}

func startsWithoutClause(text []byte) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), text, nil, 0)
	_, first, _ := s.Scan()
	return first != token.PACKAGE
}

// bindings hands the harness every top-level function and variable.
func bindings(file *ast.File) string {
	var entries strings.Builder
	ownMain := "func main() {}\n"
	for _, name := range declared(file) {
		switch name {
		case "main":
			ownMain = ""
		case "init", "_":
		default:
			fmt.Fprintf(&entries, "\t\t%q: %s,\n", name, name)
		}
	}
	return "package main\n\nimport birdieHarness \"solution/harness\"\n\n" + ownMain +
		"func init() {\n\tbirdieHarness.Serve(birdieHarness.Names{\n" + entries.String() + "\t})\n}\n"
}

func declared(file *ast.File) (names []string) {
	seen := map[string]bool{}
	add := func(name *ast.Ident) {
		if !seen[name.Name] {
			seen[name.Name], names = true, append(names, name.Name)
		}
	}
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			if d.Recv == nil && d.Type.TypeParams == nil {
				add(d.Name)
			}
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if v, ok := spec.(*ast.ValueSpec); ok && d.Tok == token.VAR && mayBeFunction(v) {
					for _, name := range v.Names {
						add(name)
					}
				}
			}
		}
	}
	return names
}

// mayBeFunction keeps out large arrays, which listing would copy.
func mayBeFunction(v *ast.ValueSpec) bool {
	if v.Type != nil {
		_, function := v.Type.(*ast.FuncType)
		return function
	}
	for _, value := range v.Values {
		if _, composite := value.(*ast.CompositeLit); !composite {
			return true
		}
	}
	return false
}

func write(path, text string) error { return os.WriteFile(path, []byte(text), 0o600) }
