package storage

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func TestCreateNeverOverwrites(t *testing.T) {
	empty := tempPath(t)
	require.NoError(t, os.WriteFile(empty, nil, 0o600))
	for _, path := range []string{closedCampaign(t), empty} {
		before := contents(t, path)
		_, err := Create(path, &model.Campaign{Name: "Other", Rules: "m20"})
		require.ErrorContains(t, err, "already exists")
		assert.Equal(t, before, contents(t, path))
	}
}

func TestCreateNeedsAFolderThatExists(t *testing.T) {
	_, err := Create(filepath.Join(t.TempDir(), "nowhere", "game"), &model.Campaign{})
	assert.ErrorContains(t, err, "cannot create the campaign")
}

func TestOpeningAMissingFileDoesNotMakeIt(t *testing.T) {
	path := tempPath(t)
	_, err := Open(path)
	require.ErrorContains(t, err, "there is no campaign file")
	assert.Empty(t, filesBeside(t, path))
}

func TestAReadOnlyFileIsRefusedAtOnceAndCanStillBeRead(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write to any file")
	}
	path := tempPath(t)
	require.NoError(t, create(t, path).Close())
	require.NoError(t, os.Chmod(path, 0o400))
	_, err := Open(path)
	require.ErrorIs(t, err, ErrUnwritable)
	require.ErrorContains(t, err, "is read-only")
	reader, err := OpenToRead(path)
	require.NoError(t, err)
	require.NoError(t, reader.Close())
}

func TestOddPathsOpenTheFileThatTheyName(t *testing.T) {
	for _, name := range []string{"Friday night", "Game #2", "Who?", "100%", "a%20b", "x?mode=ro&y", "Звёздные войны", "星の戦い"} {
		t.Run(name, func(t *testing.T) {
			if runtime.GOOS == "windows" && strings.Contains(name, "?") {
				t.Skip("Windows has no such file names")
			}
			folder := filepath.Join(t.TempDir(), name)
			require.NoError(t, os.Mkdir(folder, 0o700))
			f := create(t, filepath.Join(folder, name+Extension))
			require.NoError(t, f.Commit("New Ana", ana("Ana")))
			f = reopen(t, f)
			assert.Equal(t, "Ana", anasName(t, f))
			require.NoError(t, f.Close())
			assert.Equal(t, []string{name + Extension}, filesBeside(t, f.Path()))
			assert.Equal(t, []string{name}, filesBeside(t, folder))
		})
	}
}

func TestASecondWriterIsRefusedWhileReadersWork(t *testing.T) {
	writer := create(t, tempPath(t))
	_, err := Open(writer.Path())
	require.ErrorContains(t, err, "open in another Holoscreen")

	reader, err := OpenToRead(writer.Path())
	require.NoError(t, err)
	require.NoError(t, writer.Commit("New Ana", ana("Ana")))
	assert.Equal(t, "Ana", anasName(t, reader))
	require.Error(t, reader.Commit("Rename", ana("Bo")))
	require.NoError(t, reader.Close())

	_, err = Open(writer.Path())
	require.ErrorContains(t, err, "open in another Holoscreen", "neither the refused writer nor the reader frees the lock")
	assert.Equal(t, "Ana", anasName(t, reopen(t, writer)))
}

func TestTheLockHoldsThroughASymbolicLink(t *testing.T) {
	writer, link := create(t, tempPath(t)), tempPath(t)
	if err := os.Symlink(writer.Path(), link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	_, err := Open(link)
	assert.ErrorContains(t, err, "open in another Holoscreen")
}

func TestALockFileLeftByACrashKeepsNobodyOut(t *testing.T) {
	path := closedCampaign(t)
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(path), ".game.holoscreen.lock"), nil, 0o600))
	f, err := Open(path)
	require.NoError(t, err)
	require.NoError(t, f.Close())
	assert.Equal(t, []string{"game.holoscreen"}, filesBeside(t, path))
}

func TestACopyOfAnOpenFileHoldsEveryCommit(t *testing.T) {
	f, stick := create(t, tempPath(t)), tempPath(t)
	require.NoError(t, f.Commit("New Ana", ana("Ana")))
	require.NoError(t, os.WriteFile(stick, contents(t, f.Path()), 0o600))
	copied, err := Open(stick)
	require.NoError(t, err)
	assert.Equal(t, "Ana", anasName(t, copied))
	assert.NoError(t, copied.Close())
}

// The driver ignores an option that is misspelt.
func TestTheConnectionHasItsOptions(t *testing.T) {
	f := create(t, tempPath(t))
	require.NoError(t, errors.Join(f.DisableSync(), f.ForgetHistory()))
	for _, f := range []*File{f, create(t, tempPath(t))} {
		for pragma, want := range map[string]string{"foreign_keys": "1", "synchronous": "3", "fullfsync": "1", "journal_mode": "delete", "busy_timeout": "5000"} {
			var got string
			require.NoError(t, f.db.QueryRow("PRAGMA "+pragma).Scan(&got))
			assert.Equal(t, want, got, pragma)
		}
	}
}
