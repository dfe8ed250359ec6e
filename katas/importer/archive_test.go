package importer

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"
)

func (f files) renamed(rename func(string) string) files {
	moved := files{}
	for name, text := range f {
		moved[rename(name)] = text
	}
	return moved
}

func (f files) under(dir string) files {
	return f.renamed(func(name string) string { return dir + "/" + name })
}

func TestZipGivesWhatItsFolderDoes(t *testing.T) {
	linked := smallPackage.with(files{
		"data/sample/1.in": "-> ../secret/1.in", "data/sample/1.ans": "-> ../secret/1.ans",
		"data/secret/shared": "-> ../sample", "data/secret/числа 1.in": "3\n", "data/secret/числа 1.ans": "4\n",
	})
	want := mustImport(t, linked.folder(t))
	want.mustHold(t, "tests/secret/shared/1.ans", "2\n")
	want.mustHold(t, "tests/secret/числа 1.in", "3\n")
	for how, archive := range map[string]files{
		"flat":       linked,
		"on a Mac":   linked.under("small").with(files{"__MACOSX/small/._problem.yaml": "\x00", "small/.DS_Store": ""}),
		"on Windows": linked.under("small").renamed(func(name string) string { return strings.ReplaceAll(name, "/", `\`) }),
	} {
		if got := mustImport(t, archive.zip(t)); !maps.Equal(got, want) {
			t.Errorf("zipped %s: got %v, want %v", how, got, want)
		}
	}
}

func TestContestArchive(t *testing.T) {
	written, err := attempt(t, smallPackage.under("set/a").with(smallPackage.under("set/c")).with(files{"set/b/problem.yaml": ""}).zip(t))
	if err == nil || !strings.Contains(err.Error(), "b/problem.yaml: the package has no cases") {
		t.Errorf("got the error %v", err)
	}
	written.mustHold(t, "a/kata.toml", "Small")
	written.mustHold(t, "c/kata.toml", "Small")
}

func TestNamesStayInside(t *testing.T) {
	for name, want := range map[string]string{
		"../x": "leads outside", "/x": "leads outside", `..\x`: "leads outside", "data/../../x": "leads outside", "C:/x": "leads outside",
		"./problem.yaml": "two files called", strings.Repeat("d/", 40) + "x": "nest more than",
		"attachments/a\x1bb": "cannot name a file", "attachments/" + strings.Repeat("n", 300): "cannot be written",
	} {
		mustRefuse(t, smallPackage.with(files{name: "x"}).zip(t), want)
	}
}

func TestLinksStayInside(t *testing.T) {
	outside := saved(t, "private", "private")
	for _, pack := range []func(files, testing.TB) string{files.folder, files.zip} {
		for _, link := range []files{
			{"data/secret/1.ans": "-> " + outside}, {"data/secret/1.ans": "-> ../../../private"},
			{"data/secret/more": "-> " + filepath.Dir(outside)}, {"problem.yaml": "-> " + outside},
		} {
			mustRefuse(t, pack(smallPackage.with(link), t), "outside the source")
		}
		for _, loop := range []files{{"data/secret/again": "-> ."}, {"data/secret/a": "-> b", "data/secret/b": "-> a"}} {
			mustRefuse(t, pack(smallPackage.with(loop), t), "cannot be imported")
		}
		written := mustImport(t, pack(smallPackage.with(files{"attachments/key": "-> " + outside}), t))
		written.mustHold(t, "README.md", "left out attachments/key")
		if _, copied := written["attachments/key"]; copied {
			t.Error("a link to outside was followed")
		}
	}
}

// claiming returns a package whose answers each hold two bytes, but claim a size.
func claiming(t *testing.T, cases int, size uint64) string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for i := range cases {
		_, err := w.Create(fmt.Sprintf("data/secret/%d.in", i))
		check(t, err)
		out, err := w.CreateRaw(&zip.FileHeader{Name: fmt.Sprintf("data/secret/%d.ans", i), CompressedSize64: 2, UncompressedSize64: size})
		check(t, err)
		_, err = out.Write([]byte("1\n"))
		check(t, err)
	}
	check(t, w.Close())
	return saved(t, "claims.zip", archive.String())
}

func TestSizesAreBounded(t *testing.T) {
	mustRefuse(t, claiming(t, 1, 1<<63+1), "limit of 64 MiB")
	mustRefuse(t, claiming(t, 40, 60<<20), "limit of 2.0 GiB")
	mustRefuse(t, claiming(t, 1, 1), "0.ans: cannot be imported")
}
