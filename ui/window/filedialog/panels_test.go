//go:build !windows

package filedialog

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestThePanelsOfMacOSGetTheGMsTextAsArguments(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	choose := func(osascript string) (string, error) {
		require.NoError(t, os.WriteFile(filepath.Join(folder, "osascript"), []byte("#!/bin/sh\n"+osascript), 0o700))
		return panels{t.Context()}.Choose(t.Context(), Request{Kind: Save, Title: "Save", Folder: folder, Name: `-e "Ana".pdf`})
	}
	path, err := choose(`case $2 in *Ana*) exit 1;; *"choose file name"*) echo "$5/$6/";; esac`)
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(folder, `-e "Ana".pdf`), path)

	path, err = choose("echo")
	require.NoError(t, err)
	assert.Empty(t, path, "cancelled")

	_, err = choose("exit 1")
	require.Error(t, err)
}
