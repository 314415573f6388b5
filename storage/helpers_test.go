package storage

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func tempPath(t *testing.T) string { return filepath.Join(t.TempDir(), "game"+Extension) }

func create(t *testing.T, path string) *File {
	t.Helper()
	f, err := Create(path, &model.Campaign{Name: "Outer Rim", Rules: "m20"})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, f.Close()) })
	return f
}

func reopen(t *testing.T, f *File) *File {
	t.Helper()
	require.NoError(t, f.Close())
	again, err := Open(f.Path())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, again.Close()) })
	return again
}

// ana is the rows that give the character "ana" a name.
func ana(name string) Rows {
	return Rows{Characters: map[model.ID]*model.Character{"ana": {ID: "ana", Name: name, Kind: model.PC}}}
}

func anasName(t *testing.T, f *File) string {
	t.Helper()
	c, err := f.Character("ana")
	require.NoError(t, err)
	return c.Name
}

// closedCampaign returns the path of a campaign that holds one character.
func closedCampaign(t *testing.T) string {
	t.Helper()
	f := create(t, tempPath(t))
	require.NoError(t, f.Commit("New Ana", ana("Ana")))
	require.NoError(t, f.Close())
	return f.Path()
}

// tamper changes a database as another program would.
func tamper(t *testing.T, path, statements string) {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	require.NoError(t, err)
	_, err = db.Exec(statements)
	require.NoError(t, err)
	require.NoError(t, db.Close())
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func filesBeside(t *testing.T, path string) (names []string) {
	t.Helper()
	found, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	for _, entry := range found {
		names = append(names, entry.Name())
	}
	return names
}
