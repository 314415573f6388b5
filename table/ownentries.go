package table

import (
	"fmt"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

const maxOwnEntries = 1000

// WriteOwnEntry puts a free entry on one sheet, in place of the one of that name.
type WriteOwnEntry struct {
	ID    model.ID
	Entry model.Custom
	// Was is the entry's old name, if it is being renamed.
	Was string
}

func (c WriteOwnEntry) apply(d *draft) error {
	entry := c.Entry
	if err := completeCustom(&entry, d.table.rules.About().OwnKinds, "a sheet in these rules has no free"); err != nil {
		return err
	}
	d.Label = "Write " + entry.Name
	return d.edit(c.ID, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		at := slices.IndexFunc(who.Own, func(own model.Custom) bool { return match.Same(own.Name, entry.Name) })
		was := slices.IndexFunc(who.Own, func(own model.Custom) bool { return own.Name == c.Was })
		switch {
		case at >= 0 && (who.Own[at].Kind != entry.Kind || (was >= 0 && was != at)):
			return "", fmt.Errorf("%s already has the %s %s", who.Name, who.Own[at].Kind, who.Own[at].Name)
		case max(at, was) >= 0:
			who.Own[max(at, was)] = entry
		case len(who.Own) >= maxOwnEntries:
			return "", fmt.Errorf("a sheet can have at most %d free entries", maxOwnEntries)
		default:
			who.Own = append(who.Own, entry)
		}
		return fmt.Sprintf("has the %s %s", entry.Kind, entry.Name), nil
	})
}
