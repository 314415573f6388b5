package exchange

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/exchange/formats"
	"holoscreen/internal/charset"
	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/notes"
)

func vault(t *testing.T, files map[string]string) string {
	t.Helper()
	folder, content := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		content[name] = &fstest.MapFile{Data: []byte(text)}
	}
	require.NoError(t, os.CopyFS(folder, content))
	return folder
}

func bringFolder(t *testing.T, g *tabletest.Game, input Input) *Plan {
	t.Helper()
	p, err := Read(g.Table, input)
	require.NoError(t, err)
	_, err = g.Table.Do(p.Import)
	require.NoError(t, err)
	return p
}

func pagesOf(t *testing.T, g *tabletest.Game) []model.BundledPage {
	t.Helper()
	b, err := g.Bundles().Make(table.Selection{Pages: true})
	require.NoError(t, err)
	for i := range b.Pages {
		b.Pages[i].Tonight = false
	}
	return b.Pages
}

func TestAVaultComesInWithItsFoldersLinksAndPictures(t *testing.T) {
	g := tabletest.New(t, "m20")
	folder := vault(t, map[string]string{
		"Start.md":             "\ufeffSee [[The Docks]] and [[People/Index]]\r\n![[map.png]] ![](../outside.png) ![](https://example.invalid/a.png)",
		"Places/Towns/Port.md": "---\naliases: [The Docks]\n---\n![](../../Files/map.png)",
		"Places/Index.md":      "",
		"People/Index.md":      "Everyone",
		"Files/map.png":        string(square(t)),
		".obsidian/ignored.md": "settings",
		"Long.md":              strings.Repeat("a", 100_001),
	})
	p := bringFolder(t, g, File(folder))
	require.Len(t, p.Faults, 1)
	assert.Contains(t, p.Faults[0], "Long.md: a note can be at most 100000")
	require.Len(t, p.Warnings, 2)
	assert.Contains(t, p.Warnings[0], "../outside.png is left out: it is not in the folder")
	pages := g.Pages().All()
	assert.Equal(t, []string{"People/Index (People)", "Places/Index (Places)", "Places/Towns/Port", "/Start"}, lists.Map(pages, func(p *model.Page) string { return p.Folder + "/" + p.Title }))
	assert.Equal(t, []notes.Link{{Kind: notes.ToPage, ID: pages[2].ID}, {Kind: notes.ToPage, ID: pages[0].ID}}, notes.Links(notes.Read(pages[3].Text, g.Pages().Links())))
	stored, err := g.Picture(pages[3].Pictures["map.png"])
	require.NoError(t, err)
	assert.Equal(t, square(t), stored)
	assert.Empty(t, bringFolder(t, g, File(folder)).Items, "a second import adds nothing")

	out := filepath.Join(t.TempDir(), "out")
	_, err = WritePages(g.Table, out)
	require.NoError(t, err)
	assert.FileExists(t, filepath.Join(out, "People", "Index.md"))
	byFolder, byJSON := tabletest.New(t, "d10"), tabletest.New(t, "m20")
	bringFolder(t, byFolder, File(out))
	bring(t, byJSON, whole(t, g, JSON), table.Refuse)
	assert.Equal(t, pagesOf(t, g), pagesOf(t, byFolder))
	assert.Equal(t, pagesOf(t, g), pagesOf(t, byJSON))
	g.Do("undo")
	assert.Empty(t, g.Pages().All())
}

func TestTitlesThatNoFileCanHaveSurviveARoundTrip(t *testing.T) {
	g := tabletest.New(t, "m20", `page "Who? Vex" text="---\ntags: a\n---\nHim"`, `page "Who: Vex" text="---\nA rule"`, `page CON folder="../.."`,
		`page ../../up folder="a:b/NUL"`, `page .hidden`, `page "Notes.md"`, `page "Bar (Places)" folder=Places`)
	within := t.TempDir()
	out := filepath.Join(within, "out")
	count, err := WritePages(g.Table, out)
	require.NoError(t, err)
	assert.Equal(t, 7, count)
	assert.FileExists(t, filepath.Join(out, "a b", "_NUL", "up.md"))
	back := tabletest.New(t, "m20")
	bringFolder(t, back, File(out))
	assert.Equal(t, pagesOf(t, g), pagesOf(t, back))
	_, err = WritePages(g.Table, out)
	assert.ErrorContains(t, err, "was left alone")
}

func TestAPictureWhoseNameLeavesTheFolderIsExportedInsideIt(t *testing.T) {
	b := &model.Bundle{Pictures: map[model.Picture][]byte{"abc": square(t)}, Pages: []model.BundledPage{
		{Title: "A", Text: "![[../../x.png]]", Pictures: map[string]model.Picture{"../../x.png": "abc"}},
	}}
	assert.Equal(t, map[string][]byte{"A.md": []byte("![[picture-abc.png]]"), "picture-abc.png": square(t)}, formats.PageFiles(b))
}

func TestAnEncodingIsOnlyForTheFilesThatNeedIt(t *testing.T) {
	g := tabletest.New(t, "m20")
	input := File(vault(t, map[string]string{"New.md": "Padmé", "Old.md": "Padm\xe9"}))
	_, err := Read(g.Table, input)
	require.ErrorContains(t, err, "Old.md: line 1 is not UTF-8")
	input.Encoding, err = charset.Find("windows-1252")
	require.NoError(t, err)
	bringFolder(t, g, input)
	assert.Equal(t, []model.BundledPage{{Title: "New", Text: "Padmé"}, {Title: "Old", Text: "Padmé"}}, pagesOf(t, g))
}

func TestOneMarkdownFileIsAPageUnlessItHoldsCharacters(t *testing.T) {
	g := tabletest.New(t, "gurps")
	bringFolder(t, g, File(filepath.Join(vault(t, map[string]string{"Plan.md": "# Tonight\nA chase"}), "Plan.md")))
	assert.Equal(t, []model.BundledPage{{Title: "Plan", Text: "# Tonight\nA chase"}}, pagesOf(t, g))
}

func FuzzPagesRoundTrip(f *testing.F) {
	f.Add("Who? Vex", "a:b/c", "---\ntags: a\n---\ntext")
	f.Add("Rules", "a:", "---\n---\ntags: a\n---\ntext")
	f.Add("Index (b)", "a/b", "---\n---\n")
	reader := formats.Reader{Set: tabletest.New(f, "m20").Rules(), ValidatePage: table.CheckPage}
	f.Fuzz(func(t *testing.T, title, folder, text string) {
		page := model.BundledPage{Title: title, Folder: folder, Text: text}
		if decoded, err := (charset.Encoding{}).Decode([]byte(text)); err != nil || decoded != text || table.CheckPage(&page) != nil || strings.Contains(text, "holoscreen-") {
			t.Skip()
		}
		files := fstest.MapFS{}
		for name, data := range formats.PageFiles(&model.Bundle{Pages: []model.BundledPage{page}}) {
			files[name] = &fstest.MapFile{Data: data}
		}
		found, err := reader.ReadPages(files)
		require.NoError(t, err)
		assert.Equal(t, []model.BundledPage{page}, found.Pages)
	})
}
