package table

import (
	"context"

	"holoscreen/storage"
)

// These only look at the campaign file, and may be called from any goroutine.

// Verify checks every page of the file. The first command does so if nothing has.
func (t *Table) Verify() error { return t.file.Verify() }

// Trouble returns why the campaign is not being saved, as far as is known, or nil.
func (t *Table) Trouble() error { return t.file.Trouble() }

// CheckFile is Trouble, after seeing whether another program has moved or changed the file.
func (t *Table) CheckFile() error { return t.file.CheckFile() }

// Stamp names the state of the campaign. Every command changes it.
func (t *Table) Stamp() string { return t.file.Stamp() }

// Identity tells the campaign from all others.
func (t *Table) Identity() storage.Identity { return t.file.Identity() }

// WentThrough reports whether the campaign is, or once was, in the state that a stamp names.
func (t *Table) WentThrough(stamp string) (bool, error) { return t.file.WentThrough(stamp) }

// CopyTo writes the campaign to a new file, while commands go on.
func (t *Table) CopyTo(ctx context.Context, path string) error { return t.file.CopyTo(ctx, path) }
