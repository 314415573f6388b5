package printing

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"holoscreen/storage"
)

// checkDestination refuses a path that is no place for a PDF. open is the path of the open campaign.
func checkDestination(path, open string) error {
	if path == "" {
		return errors.New("the PDF needs a file name")
	}
	// A prefix, to cover SQLite's journal beside a campaign too.
	if strings.HasPrefix(strings.ToLower(filepath.Ext(path)), storage.Extension) {
		return fmt.Errorf("%s has the name of a campaign file, so nothing was printed. Choose a name that ends in .pdf", path)
	}
	folder := filepath.Dir(path)
	if info, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) || (err == nil && !info.IsDir()) {
		return fmt.Errorf("there is no folder %s. Make it, or choose another", folder)
	}
	switch existing, _ := os.Stat(path); {
	case existing == nil:
	case existing.IsDir():
		return fmt.Errorf("%s is a folder. Give the PDF a file name", path)
	// The open campaign is told first and without opening it, as closing a second handle would drop SQLite's locks.
	case isFile(existing, open), existing.Mode().IsRegular() && storage.IsCampaign(path):
		return fmt.Errorf("%s is a campaign file, and was left alone. Choose another name", path)
	}
	return nil
}

func isFile(info fs.FileInfo, path string) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}
