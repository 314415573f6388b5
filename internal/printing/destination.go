package printing

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"holoscreen/storage"
)

// devices are the names that Windows reserves, whatever follows a dot.
var devices = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// FileName makes a name for a PDF out of any text. It is valid on Linux, macOS and Windows.
func FileName(title string) string {
	const (
		extension = ".pdf"
		mostBytes = 200
	)
	name := strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return ' '
		}
		return r
	}, title)
	name = strings.Join(strings.Fields(name), " ")
	if last := filepath.Ext(name); strings.EqualFold(last, extension) {
		name = strings.TrimSuffix(name, last)
	}
	name = strings.Trim(strings.ToValidUTF8(name[:min(len(name), mostBytes)], ""), ". ")
	switch {
	case name == "":
		name = "Sheets"
	case devices.MatchString(name):
		name = "_" + name
	}
	return name + extension
}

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
