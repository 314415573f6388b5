package tabletest

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/storage"
	"holoscreen/table"
)

// Unpack puts the stored files that match a pattern under storage/testdata into folder, and returns their paths in order.
// The pattern leaves out the ".gz": "1/full/m20.holoscreen".
func Unpack(t testing.TB, pattern, folder string) (paths []string) {
	t.Helper()
	root := "."
	for range 8 {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
		root = filepath.Join(root, "..")
	}
	found, err := filepath.Glob(filepath.Join(root, "storage", "testdata", filepath.FromSlash(pattern)+".gz"))
	require.NoError(t, err)
	require.NotEmpty(t, found, pattern)
	require.NoError(t, os.MkdirAll(folder, 0o700))
	for _, from := range found {
		packed, err := os.ReadFile(from)
		require.NoError(t, err)
		unpacker, err := gzip.NewReader(bytes.NewReader(packed))
		require.NoError(t, err)
		data, err := io.ReadAll(unpacker)
		require.NoError(t, err)
		path := filepath.Join(folder, strings.TrimSuffix(filepath.Base(from), ".gz"))
		require.NoError(t, os.WriteFile(path, data, 0o600))
		paths = append(paths, path)
	}
	return paths
}

// Format1File returns a fresh copy of a file that the first release made, such as "m20.holoscreen" or "m20.json".
// The scripts in storage/testdata/1/full say what it holds.
func Format1File(t testing.TB, name string) (path string) {
	t.Helper()
	return Unpack(t, "1/full/"+name, t.TempDir())[0]
}

// Format1 opens the first release's campaign of a rule set, brought up to date, with repeatable dice.
func Format1(t testing.TB, ruleSet string) *Game {
	t.Helper()
	path := Format1File(t, ruleSet+storage.Extension)
	require.NoError(t, storage.Migrate(path, func(*storage.File) (storage.Identity, error) { return storage.Identity{}, nil }))
	opened, err := table.Open(path)
	require.NoError(t, err)
	opened.Seed(1)
	g := &Game{Table: opened, t: t}
	t.Cleanup(func() { assert.NoError(t, g.Close()) })
	return g
}
