// Package backup keeps dated copies of a campaign, and puts one back. docs/campaign-file.md describes it.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"holoscreen/internal/atomicfile"
	"holoscreen/internal/filename"
	"holoscreen/storage"
)

// Source is an open campaign, as far as backing it up needs.
type Source interface {
	Path() string
	Identity() storage.Identity
	Stamp() string
	HadStamp(stamp string) (bool, error)
	CheckFile() error
	CopyTo(ctx context.Context, path string) error
}

// Store is where one campaign's backups are: a folder beside it, perhaps a second one elsewhere,
// and the folders that it had before it was renamed or moved.
type Store struct {
	campaign string
	identity storage.Identity
	now      func() time.Time
}

// StoreOf returns the store of the campaign file at path. Neither has to exist.
// A file that is missing, or cannot say which campaign it is, is taken for the one that was last backed up from there.
func StoreOf(path string) Store {
	s := storeAt(path)
	s.identity = storage.IdentityOf(path)
	if s.identity.ID != "" {
		return s
	}
	for _, b := range s.List() {
		if b.campaign == "" {
			continue
		}
		s.identity = storage.IdentityOf(b.Path)
		if s.identity.ID != "" {
			break
		}
	}
	return s
}

// StoreOfOpen returns the store of an open campaign, whatever has become of its file.
func StoreOfOpen(source Source) Store {
	s := storeAt(source.Path())
	s.identity = source.Identity()
	return s
}

func storeAt(path string) Store {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	} else if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(folder, filepath.Base(path))
	}
	return Store{campaign: path, now: time.Now}
}

const folderSuffix = " backups"

// IsBackup reports whether the file at path is in a store, where it could be pruned.
func IsBackup(path string) bool {
	path = storeAt(path).campaign
	return backupName.MatchString(path) && strings.HasSuffix(filepath.Dir(path), folderSuffix)
}

// Folder is the one beside the campaign.
func (s Store) Folder() string {
	return strings.TrimSuffix(s.campaign, storage.Extension) + folderSuffix
}

// title is the campaign file's name as any disk accepts it.
func (s Store) title() string {
	return strings.TrimSuffix(filename.Safe(filepath.Base(s.campaign), storage.Extension), storage.Extension)
}

// tag is the part of the campaign's ID that its backups have in their names.
func (s Store) tag() string { return fmt.Sprintf("%.8s", s.identity.ID) }

// owns reports whether a backup is known to be of this campaign. No other is ever renamed or removed.
func (s Store) owns(b Backup) bool { return b.campaign != "" && b.campaign == s.tag() }

// foreign reports whether a backup is known to be of another campaign.
func (s Store) foreign(b Backup) bool {
	if s.identity.ID == "" {
		return false
	}
	if b.campaign == "" {
		return !s.identity.FromFormat1
	}
	return b.campaign != s.tag()
}

// former returns the stores that the campaign has left, latest first.
// Where it still has a file, this one is a copy, and the backups there are that file's.
func (s Store) former() (stores []Store) {
	seen := map[string]bool{s.campaign: true}
	for _, old := range s.identity.Paths {
		// The folder may have been moved as a whole since, perhaps from another system.
		name := old[strings.LastIndexAny(old, `/\`)+1:]
		for _, path := range []string{filepath.Join(filepath.Dir(s.campaign), name), old} {
			if seen[path] || !filepath.IsAbs(path) || s.onAnotherServer(path) {
				continue
			}
			seen[path] = true
			if storage.IdentityOf(path).ID != s.identity.ID {
				stores = append(stores, Store{campaign: path})
			}
		}
	}
	return stores
}

// onAnotherServer keeps a campaign from someone else from having Windows log in to a server of their choosing.
func (s Store) onAnotherServer(path string) bool {
	volume := filepath.VolumeName(path)
	return len(volume) > len("C:") && volume != filepath.VolumeName(s.campaign)
}

// List returns the backups in all its folders, newest first.
func (s Store) List() (all []Backup) {
	listed := map[key]bool{}
	for i, store := range append([]Store{s}, s.former()...) {
		for _, folder := range []string{store.Folder(), store.secondSubfolder(store.ownSecond())} {
			for _, b := range list(folder) {
				b.Second, b.Former, b.Foreign = folder != store.Folder(), i > 0, s.foreign(b)
				if listed[b.key()] || (b.Former && b.Foreign) {
					continue
				}
				listed[b.key()] = true
				all = append(all, b)
			}
		}
	}
	return newestFirst(all)
}

// newBackup readies the folder, and returns a backup in it that counts as newer than all the others, whatever the clock says.
func (s Store) newBackup(reason Reason) (Backup, error) {
	if err := makeFolder(s.Folder()); err != nil {
		return Backup{}, err
	}
	if err := s.inheritSecond(); err != nil {
		return Backup{}, err
	}
	now := s.now()
	b := Backup{Time: now, Reason: reason, campaign: s.tag(), order: max(1, now.Unix())}
	if all := s.List(); len(all) > 0 {
		b.order = max(b.order, all[0].order+1)
	}
	b.Path = filepath.Join(s.Folder(), b.name(s.title()))
	return b, nil
}

// makeFolder makes no parents, which would hide that a disk is unplugged or that a folder was moved.
func makeFolder(path string) error {
	err := os.Mkdir(path, 0o777)
	switch cause, _ := errors.AsType[*fs.PathError](err); {
	case err == nil:
		atomicfile.SyncFolder(filepath.Dir(path))
		return nil
	case errors.Is(err, fs.ErrExist):
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	default:
		return fmt.Errorf("cannot make the folder %s: %w", path, cause.Err)
	}
}
