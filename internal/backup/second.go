package backup

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"holoscreen/internal/atomicfile"
)

// secondNote names the second folder. It lies with the backups, where it can be read when the campaign cannot.
func (s Shelf) secondNote() string { return filepath.Join(s.Folder(), "second folder.txt") }

// Second is the folder that the GM has named for a second copy of each backup, if any.
func (s Shelf) Second() string {
	note, _ := os.ReadFile(s.secondNote()) // without one there is no second folder
	return strings.TrimSpace(string(note))
}

// SetSecond names the second folder, which must exist, or with an empty path stops using one.
func (s Shelf) SetSecond(folder string) error {
	if folder == "" {
		if err := os.Remove(s.secondNote()); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("there is no folder %s. Make it, or choose another", folder)
	}
	if err := errors.Join(makeFolder(s.Folder()), makeFolder(s.within(folder))); err != nil {
		return err
	}
	return atomicfile.Write(s.secondNote(), strings.NewReader(folder+"\n"))
}

// within is this campaign's part of a second folder. The hash keeps two campaigns of one name from thinning each other's backups.
func (s Shelf) within(second string) string {
	hash := sha256.Sum256([]byte(s.campaign))
	return filepath.Join(second, fmt.Sprintf("%s %x%s", s.title(), hash[:3], folderEnding))
}

func (s Shelf) secondShelf() string {
	if second := s.Second(); second != "" {
		return s.within(second)
	}
	return ""
}

// mirror sees that the second folder, if there is one, has a backup.
func (s Shelf) mirror(ctx context.Context, path string) error {
	folder := s.secondShelf()
	target := filepath.Join(folder, filepath.Base(path))
	if _, err := os.Stat(target); folder == "" || err == nil {
		return nil
	}
	file, err := os.Open(path)
	if err == nil {
		if err = makeFolder(folder); err == nil {
			err = atomicfile.Write(target, stoppable{ctx, file})
		}
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return fmt.Errorf("the backup was not copied to the second folder: %w", err)
	}
	tidy(folder, s.now())
	return nil
}

// stoppable lets a copy to a slow disk be called off.
type stoppable struct {
	ctx    context.Context
	source io.Reader
}

func (s stoppable) Read(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.source.Read(p)
}
