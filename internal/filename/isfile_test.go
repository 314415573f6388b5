package filename

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFileThatOneDriveKeepsIsAFile(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{0o644: true, fs.ModeIrregular: true, fs.ModeIrregular | fs.ModeDir: false, fs.ModeNamedPipe: false, fs.ModeDevice: false} {
		info, err := fstest.MapFS{"game": {Mode: mode}}.Stat("game")
		require.NoError(t, err)
		assert.Equal(t, want, IsFile(info), mode)
	}
}
