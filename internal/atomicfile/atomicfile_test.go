package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func oldFile(t *testing.T, mode os.FileMode) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out.pdf")
	require.NoError(t, os.WriteFile(path, []byte("old"), mode))
	return path
}

func assertAloneWith(t *testing.T, path, want string) {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, want, string(content))
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, entries, 1, "a temporary file was left behind")
}

func modeOf(t *testing.T, path string) os.FileMode {
	t.Helper()
	info, err := os.Stat(path)
	require.NoError(t, err)
	return info.Mode()
}

func TestANewFileHasOrdinaryPermissions(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.pdf")
	require.NoError(t, Write(path, strings.NewReader("new")))
	assertAloneWith(t, path, "new")
	assert.Equal(t, modeOf(t, oldFile(t, 0o666)), modeOf(t, path))
}

func TestAReplacedFileKeepsItsPermissions(t *testing.T) {
	path := oldFile(t, 0o600)
	before := modeOf(t, path)
	require.NoError(t, Write(path, strings.NewReader("new")))
	assertAloneWith(t, path, "new")
	assert.Equal(t, before, modeOf(t, path))
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	path, full := oldFile(t, 0o666), errors.New("the disk is full")
	require.ErrorIs(t, Write(path, io.MultiReader(strings.NewReader("half"), iotest.ErrReader(full))), full)
	assertAloneWith(t, path, "old")
}

func TestAReadOnlyFileIsLeftAlone(t *testing.T) {
	path := oldFile(t, 0o444)
	require.EqualError(t, Write(path, strings.NewReader("new")), "cannot write "+path+": it is read-only")
	assertAloneWith(t, path, "old")
}

func TestAnErrorDoesNotNameTheTemporaryFile(t *testing.T) {
	err := Write(filepath.Join(t.TempDir(), "missing", "out.pdf"), strings.NewReader("new"))
	require.ErrorIs(t, err, os.ErrNotExist)
	assert.NotContains(t, err.Error(), ".tmp")
}

func TestALinkIsWrittenThrough(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege on Windows")
	}
	path, link := oldFile(t, 0o666), filepath.Join(t.TempDir(), "link.pdf")
	require.NoError(t, os.Symlink(path, link))
	require.NoError(t, Write(link, strings.NewReader("new")))
	assertAloneWith(t, path, "new")
}
