package table

import (
	"context"
	"errors"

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

// Contents are enough of a campaign file to tell one backup from another.
type Contents struct {
	Night, PCs, NPCs int
	// Fight is the one on the table, if any, and Round is 0 unless it is running.
	Fight string
	Round int
	// Log holds its last lines, newest first.
	Log []*model.Entry
}

// ReadContents looks into a campaign file. It fails for one whose pages are damaged.
func ReadContents(path string, lines int) (c Contents, err error) {
	t, err := OpenToRead(path)
	if err != nil {
		return c, err
	}
	c = Contents{Night: t.campaign.Night(), PCs: len(t.Roster().List(model.PC)), NPCs: len(t.Roster().List(model.NPC))}
	if open := t.encounters[t.campaign.Open]; open != nil {
		c.Fight, c.Round = open.Name, open.Round
	}
	c.Log, err = t.Log().Latest(lines, model.TurnEntry, model.RoundEntry)
	return c, errors.Join(err, t.Close())
}
