// Package filename turns users' text into file names, and checks what a path refers to.
package filename

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
)

// devices are the names that Windows reserves, whatever follows a dot.
var devices = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// Safe makes a file name with the given extension out of any text. It is valid on Linux, macOS and Windows.
func Safe(title, extension string) string {
	const mostBytes = 200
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
		name = "Untitled"
	case devices.MatchString(name):
		name = "_" + name
	}
	return name + extension
}

// SameFile reports whether a path is one of a file's names. It does not open the file.
func SameFile(path string, file fs.FileInfo) bool {
	found, err := os.Stat(path)
	return err == nil && os.SameFile(found, file)
}

// IsFile reports whether info is of an ordinary file. Go calls those that OneDrive keeps irregular, so they count too.
func IsFile(info fs.FileInfo) bool { return info.Mode().Type()&^fs.ModeIrregular == 0 }
