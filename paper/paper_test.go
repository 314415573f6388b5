package paper

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/paper/layout"
	"holoscreen/table"
	"holoscreen/table/script"
)

// campaign opens a new campaign at path, with one player character.
func campaign(t *testing.T, path, name string) (*table.Table, []model.ID) {
	t.Helper()
	open, err := table.Create(path, "Embers", "m20")
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, open.Close()) })
	_, err = script.Do(open, "pc "+name)
	require.NoError(t, err)
	return open, []model.ID{open.Roster().List(model.PC)[0].ID}
}

func printSheets(open *table.Table, ids []model.ID, size Size, path string) (warning string, err error) {
	printout, err := Build(open, Request{Kind: Sheets, Size: size, Characters: ids})
	if err != nil {
		return "", err
	}
	return printout.Save(path)
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func TestSheetsWritesAPDFAndWarnsOfWhatItCouldNotPrint(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë":  "",
		"绝地":   "",
		"Rex🎲": "The fonts lack 🎲 (U+1F3B2). A question mark is printed in place of each.",
	} {
		t.Chdir(t.TempDir())
		open, ids := campaign(t, filepath.Join(t.TempDir(), "embers.holoscreen"), name)
		warning, err := printSheets(open, ids, layout.A4, "out.pdf")
		require.NoError(t, err)
		assert.Equal(t, want, warning)
		assert.True(t, strings.HasPrefix(read(t, "out.pdf"), "%PDF-"))
	}
}

func TestACampaignIsNeverOverwritten(t *testing.T) {
	t.Chdir(t.TempDir())
	open, ids := campaign(t, "open.db", "Kira")
	before := read(t, "open.db")
	require.NoError(t, os.Link("open.db", "linked.pdf"))
	require.NoError(t, os.WriteFile("copied.pdf", []byte(before), 0o666))
	require.NoError(t, os.WriteFile("damaged.HOLOSCREEN", []byte(before[1:]), 0o666))
	for path, want := range map[string]string{"open.db": before, "linked.pdf": before, "copied.pdf": before, "damaged.HOLOSCREEN": before[1:]} {
		_, err := printSheets(open, ids, layout.A4, path)
		require.ErrorContains(t, err, "campaign file", path)
		assert.Equal(t, want, read(t, path), path)
	}
	for _, path := range []string{"new.holoscreen", "new.holoscreen-journal"} {
		_, err := printSheets(open, ids, layout.A4, path)
		require.ErrorContains(t, err, "campaign file", path)
		assert.NoFileExists(t, path)
	}
}

func TestAFailedPrintSaysWhyAndLeavesTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	open, ids := campaign(t, "embers.holoscreen", "Kira")
	require.NoError(t, os.WriteFile("old.pdf", []byte("old"), 0o666))
	for _, test := range []struct {
		ids        []model.ID
		size       Size
		path, want string
	}{
		{nil, layout.A4, "old.pdf", "there are no characters to print"},
		{ids, "a3", "old.pdf", "the paper must be a4 or letter"},
		{ids, layout.A4, filepath.Join("missing", "out.pdf"), "there is no folder missing"},
		{ids, layout.A4, ".", ". is a folder"},
		{ids, layout.A4, "", "the PDF needs a file name"},
	} {
		_, err := printSheets(open, test.ids, test.size, test.path)
		require.ErrorContains(t, err, test.want)
		assert.Equal(t, "old", read(t, "old.pdf"))
	}
}

func TestDefaultSize(t *testing.T) {
	for _, test := range []struct {
		all, paper, lang string
		want             Size
	}{
		{"", "", "en_US.UTF-8", layout.Letter},
		{"", "", "fr_CA", layout.Letter},
		{"", "", "fil-Latn-PH", layout.Letter},
		{"", "", "ca_ES@euro", layout.A4},
		{"", "de_DE.UTF-8", "en_US.UTF-8", layout.A4},
		{"es_MX", "de_DE", "en_GB", layout.Letter},
	} {
		t.Setenv("LC_ALL", test.all)
		t.Setenv("LC_PAPER", test.paper)
		t.Setenv("LANG", test.lang)
		assert.Equal(t, test.want, DefaultSize(), test)
	}
}
