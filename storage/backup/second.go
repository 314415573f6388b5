package backup

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"holoscreen/internal/atomicfile"
)

// secondSettingFile names the second folder. It lies with the backups, where it can be read when the campaign cannot.
func (s Store) secondSettingFile() string { return filepath.Join(s.Folder(), "second folder.txt") }

// ownSecond is the second folder that this store's setting names, if any.
func (s Store) ownSecond() string {
	note, _ := os.ReadFile(s.secondSettingFile()) // without one there is no second folder
	return strings.TrimSpace(string(note))
}

// Second is the folder that the GM has named for a second copy of each backup, if any. It survives renaming and moving the campaign.
func (s Store) Second() string {
	for _, store := range append([]Store{s}, s.former()...) {
		if _, err := os.Stat(store.secondSettingFile()); err == nil {
			return store.ownSecond()
		}
	}
	return ""
}

// inheritSecond brings the setting along from a folder that the campaign has left.
func (s Store) inheritSecond() error {
	second := s.Second()
	if second == s.ownSecond() {
		return nil
	}
	return s.saveSecond(second)
}

func (s Store) saveSecond(folder string) error {
	if err := makeFolder(s.Folder()); err != nil {
		return err
	}
	return atomicfile.Write(s.secondSettingFile(), strings.NewReader(folder+"\n"))
}

// SetSecond names the second folder, which must exist, or with an empty path stops using one.
func (s Store) SetSecond(folder string) error {
	if folder == "" {
		return s.saveSecond("")
	}
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("there is no folder %s. Make it, or choose another", folder)
	}
	if err := makeFolder(s.secondSubfolder(folder)); err != nil {
		return err
	}
	return s.saveSecond(folder)
}

// secondSubfolder is this campaign's part of a second folder, if there is one. The hash keeps copies of one campaign from pruning each other's backups.
func (s Store) secondSubfolder(second string) string {
	if second == "" {
		return ""
	}
	hash := sha256.Sum256([]byte(s.campaign))
	return filepath.Join(second, fmt.Sprintf("%s %x%s", s.title(), hash[:3], folderSuffix))
}

// mirror sees that the second folder, if there is one, has the newest backup and all rescued work.
func (s Store) mirror(ctx context.Context, newest string) error {
	folder := s.secondSubfolder(s.Second())
	if folder == "" {
		return nil
	}
	for _, b := range list(s.Folder()) {
		if b.Path != newest && (b.Reason != Rescued || !s.owns(b)) {
			continue
		}
		if err := copyToFolder(ctx, b.Path, folder); err != nil {
			return fmt.Errorf("the backup was not copied to the second folder: %w", err)
		}
	}
	s.prune(folder, filepath.Base(newest))
	return nil
}

func copyToFolder(ctx context.Context, path, folder string) error {
	target := filepath.Join(folder, filepath.Base(path))
	if _, err := os.Stat(target); err == nil {
		return nil
	}
	if err := makeFolder(folder); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(atomicfile.Write(target, contextReader{ctx, file}), file.Close())
}

// contextReader lets a copy to a slow disk be cancelled.
type contextReader struct {
	ctx    context.Context
	source io.Reader
}

func (s contextReader) Read(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.source.Read(p)
}
