package table

import (
	"context"

	"holoscreen/model"
	"holoscreen/storage"
)

// File is the campaign file, as far as it can be used without a command. See storage.File for its methods.
type File interface {
	// These may be called from any goroutine.
	Path() string
	Identity() storage.Identity
	Stamp() string
	HadStamp(stamp string) (bool, error)
	Verify() error
	Trouble() error
	CheckFile() error
	CopyTo(ctx context.Context, path string) error

	Close() error
	Check() error
	DisableSync() error
	ForgetHistory() error
	// Printing a sheet changes nothing in the game, so undo passes it by.
	Printed() (map[model.ID]string, error)
	NotePrinted(fingerprints map[model.ID]string) error
}

// File returns the campaign file.
func (t *Table) File() File { return t.file }
