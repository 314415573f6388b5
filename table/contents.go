package table

import (
	"errors"

	"holoscreen/model"
)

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
	if open := t.scenes[t.campaign.Open]; open != nil {
		c.Fight, c.Round = open.Name, open.Round
	}
	c.Log, err = t.Log().Latest(lines, model.TurnEntry, model.RoundEntry)
	return c, errors.Join(err, t.Close())
}
