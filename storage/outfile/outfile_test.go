package outfile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/storage"
)

func TestOnlyAPathThatHarmsNoCampaignPasses(t *testing.T) {
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	other, err := storage.Create(in("other.pdf"), &model.Campaign{Name: "Other"})
	require.NoError(t, err)
	// The open campaign has no header here, so only its path can give it away.
	require.NoError(t, errors.Join(other.Close(), os.WriteFile(in("open.pdf"), nil, 0o600), os.WriteFile(in("old.pdf"), []byte("%PDF-"), 0o600)))

	for path, want := range map[string]string{
		"":                           "the PDF needs a file name",
		in("new.HOLOSCREEN"):         "has the name of a campaign file",
		in("new.holoscreen-journal"): "has the name of a campaign file",
		in("lost/new.pdf"):           "there is no folder",
		in("old.pdf/new.pdf"):        "there is no folder",
		folder:                       "is a folder",
		in("other.pdf"):              "is a campaign file",
		in("open.pdf"):               "is a campaign file",
	} {
		require.ErrorContains(t, Check("the PDF", path, in("open.pdf")), want, path)
	}
	for _, name := range []string{"new.pdf", "old.pdf"} {
		assert.NoError(t, Check("the PDF", in(name), in("open.pdf")), name)
	}
}
