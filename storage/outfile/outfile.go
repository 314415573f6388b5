// Package outfile keeps a printout or an export from overwriting a campaign.
package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"holoscreen/internal/filename"
	"holoscreen/storage"
)

// Check refuses a path that is no place to write what, such as "the PDF". open is the path of the open campaign.
func Check(what, path, open string) error {
	if path == "" {
		return errors.New(what + " needs a file name")
	}
	// A prefix, to cover SQLite's journal beside a campaign too.
	if strings.HasPrefix(strings.ToLower(filepath.Ext(path)), storage.Extension) {
		return fmt.Errorf("%s has the name of a campaign file, so %s was not written. Choose another ending", path, what)
	}
	folder := filepath.Dir(path)
	if info, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) || (err == nil && !info.IsDir()) {
		return fmt.Errorf("there is no folder %s. Make it, or choose another", folder)
	}
	switch existing, _ := os.Stat(path); {
	case existing == nil:
	case existing.IsDir():
		return fmt.Errorf("%s is a folder. Give %s a file name", path, what)
	// The open campaign is checked first and without opening it, as closing a second handle would drop SQLite's locks.
	case filename.SameFile(open, existing), filename.IsFile(existing) && storage.IsCampaign(path):
		return fmt.Errorf("%s is a campaign file, and was left alone. Choose another name", path)
	}
	return nil
}
