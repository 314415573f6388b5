// Package backup keeps dated copies of a campaign, and puts one back. docs/campaign-file.md describes it.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"holoscreen/internal/filename"
	"holoscreen/storage"
)

// Occasion is why a backup was made. It ends the backup's name.
type Occasion string

// The occasions. Only routine backups are ever removed.
const (
	Routine         Occasion = ""
	BeforeUpdating  Occasion = "before updating"
	BeforeRestoring Occasion = "before restoring"
)

// Backup is a whole campaign file.
type Backup struct {
	Path     string
	Time     time.Time
	Occasion Occasion
	Size     int64
	// Second is set for one that is only in the second folder.
	Second bool
}

// When is the backup's time in words.
func (b Backup) When() string { return b.Time.Format("Mon 2 Jan 2006, 15:04") }

// Room is the backup's size in words.
func (b Backup) Room() string { return fmt.Sprintf("%.1f MB", float64(b.Size)/(1<<20)) }

// Remark says what sets the backup apart, if anything.
func (b Backup) Remark() string {
	if b.Second {
		return "in the second folder"
	}
	return string(b.Occasion)
}

// Source is an open campaign, as far as copying it needs.
type Source interface {
	Stamp() string
	CopyTo(ctx context.Context, path string) error
}

// Shelf is where one campaign's backups are: a folder beside it, and perhaps a second one elsewhere.
type Shelf struct {
	campaign string
	now      func() time.Time
}

// Of returns the shelf of the campaign file at path. Neither has to exist.
func Of(path string) Shelf {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return Shelf{path, time.Now}
}

const (
	folderEnding = " backups"
	timeLayout   = "2006-01-02 15.04.05"
)

var backupName = regexp.MustCompile(` (\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d)(?: (` + string(BeforeUpdating) + `|` + string(BeforeRestoring) + `))?` + regexp.QuoteMeta(storage.Extension) + `$`)

// Holds reports whether the file at path is on a shelf, where it could be thinned away.
func Holds(path string) bool {
	path = Of(path).campaign
	return backupName.MatchString(path) && strings.HasSuffix(filepath.Dir(path), folderEnding)
}

// Folder is the one beside the campaign.
func (s Shelf) Folder() string {
	return strings.TrimSuffix(s.campaign, storage.Extension) + folderEnding
}

// title is the campaign file's name as any disk accepts it.
func (s Shelf) title() string {
	return strings.TrimSuffix(filename.Safe(filepath.Base(s.campaign), storage.Extension), storage.Extension)
}

// List returns the backups in both folders, newest first.
func (s Shelf) List() []Backup {
	all := list(s.Folder())
	for _, b := range list(s.secondShelf()) {
		if b.Second = true; !slices.ContainsFunc(all, func(first Backup) bool { return filepath.Base(first.Path) == filepath.Base(b.Path) }) {
			all = append(all, b)
		}
	}
	return newestFirst(all)
}

func list(folder string) (found []Backup) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has no backups to offer
	for _, entry := range entries {
		parts := backupName.FindStringSubmatch(entry.Name())
		info, err := entry.Info()
		if parts == nil || err != nil || !info.Mode().IsRegular() {
			continue
		}
		if at, err := time.ParseInLocation(timeLayout, parts[1], time.Local); err == nil {
			found = append(found, Backup{Path: filepath.Join(folder, entry.Name()), Time: at, Occasion: Occasion(parts[2]), Size: info.Size()})
		}
	}
	return newestFirst(found)
}

func newestFirst(backups []Backup) []Backup {
	slices.SortStableFunc(backups, func(a, b Backup) int { return b.Time.Compare(a.Time) })
	return backups
}

// place readies the folder, and returns a path in it that sorts after those of the other backups.
func (s Shelf) place(occasion Occasion) (string, error) {
	if err := makeFolder(s.Folder()); err != nil {
		return "", err
	}
	const clockChange = 2 * time.Hour // anything further ahead was dated by a wrong clock
	at := s.now().Truncate(time.Second)
	for _, b := range slices.Backward(list(s.Folder())) {
		if !b.Time.Before(at) && b.Time.Sub(at) < clockChange {
			at = b.Time.Add(time.Second)
		}
	}
	return filepath.Join(s.Folder(), strings.TrimSpace(s.title()+" "+at.Format(timeLayout)+" "+string(occasion))+storage.Extension), nil
}

// makeFolder makes no parents, which would hide that a disk is unplugged or that a folder was moved.
func makeFolder(path string) error {
	err := os.Mkdir(path, 0o777)
	switch cause, _ := errors.AsType[*fs.PathError](err); {
	case err == nil, errors.Is(err, fs.ErrExist):
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	default:
		return fmt.Errorf("cannot make the folder %s: %w", path, cause.Err)
	}
}

// Take backs a campaign up unless the newest backup equals it, and returns the path of the backup that does.
// If only the second folder fails, it returns both the path and the error.
func (s Shelf) Take(ctx context.Context, source Source) (path string, err error) {
	if path, err = s.takeFirst(ctx, source); err != nil {
		return "", err
	}
	return path, s.mirror(ctx, path)
}

// takeFirst is Take without the second folder.
func (s Shelf) takeFirst(ctx context.Context, source Source) (path string, err error) {
	if all := list(s.Folder()); len(all) > 0 && stampOf(all[0].Path) == source.Stamp() {
		path = all[0].Path
	} else if path, err = s.copy(ctx, source, Routine); err != nil {
		return "", fmt.Errorf("no backup was made: %w", err)
	}
	tidy(s.Folder(), s.now())
	return path, nil
}

func (s Shelf) copy(ctx context.Context, source Source, occasion Occasion) (string, error) {
	path, err := s.place(occasion)
	if err != nil {
		return "", err
	}
	return path, source.CopyTo(ctx, path)
}

// stampOf is empty for a file that is not sound.
func stampOf(path string) string {
	file, err := storage.OpenToRead(path)
	if err != nil {
		return ""
	}
	stamp := file.Stamp()
	_ = file.Close() // it was only read
	return stamp
}
