package exchange

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"holoscreen/exchange/formats"
	"holoscreen/table"
)

// IsMarkdown reports whether a path is that of a Markdown file.
func IsMarkdown(path string) bool { return strings.EqualFold(filepath.Ext(path), string(Markdown)) }

// readPages reads a folder, or one file in it. Nothing outside that folder is opened, whatever the pages link to.
func (i Input) readPages(reader formats.Reader, isFolder bool) (found formats.Found, err error) {
	folder := i.Path
	if !isFolder {
		folder = filepath.Dir(i.Path)
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return found, err
	}
	defer func() { err = errors.Join(err, root.Close()) }()
	if reader.Encoding = i.Encoding; isFolder {
		found, err = reader.ReadPages(root.FS())
	} else {
		found, err = reader.ReadPage(root.FS(), filepath.Base(i.Path))
	}
	if page, ok := errors.AsType[*formats.PageEncodingError](err); ok {
		err = fmt.Errorf("%s: %w", page.File, &EncodingError{Cause: page.Cause, Data: page.Data})
	}
	return found, err
}

// WritePages exports the pages of notes as Markdown files, and returns their number.
// The folder has to be new or empty, so that nothing that was written there by hand is lost.
func WritePages(t *table.Table, folder string) (pages int, err error) {
	b, err := t.Bundles().Make(table.Selection{Pages: true})
	if err != nil {
		return 0, err
	}
	if len(b.Pages) == 0 {
		return 0, errors.New("there are no pages of notes to export")
	}
	if err := os.Mkdir(folder, 0o755); errors.Is(err, fs.ErrExist) {
		if inside, err := os.ReadDir(folder); err != nil || len(inside) > 0 {
			return 0, fmt.Errorf("%s is there already, and was left alone. Choose a new name, or an empty folder", folder)
		}
	} else if err != nil {
		return 0, fmt.Errorf("the folder cannot be made: %w", err)
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, root.Close()) }()
	files := formats.PageFiles(b)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		if err := errors.Join(root.MkdirAll(path.Dir(file), 0o755), root.WriteFile(file, files[file], 0o644)); err != nil {
			return 0, fmt.Errorf("%s holds only some of the pages: %w", folder, err)
		}
	}
	return len(b.Pages), nil
}
