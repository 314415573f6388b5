package table

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Sheet is a character's sheet as it is shown: without warnings, if the player keeps the real one.
func (t *Table) Sheet(c *model.Character) rules.Sheet {
	sheet := t.rules.Sheet(c)
	if c.Paper {
		sheet.Problems, sheet.ToChoose = nil, rules.ToChoose{}
	}
	for _, name := range t.missingGear(t.campaign.RemovedGear, c) {
		sheet.Problems = append(sheet.Problems, name+" has been taken out of the rules.")
	}
	if !c.Paper {
		return sheet
	}
	for i := range sheet.Sections {
		section := &sheet.Sections[i]
		section.Badge = rules.Badge{}
		section.Blocks = slices.DeleteFunc(section.Blocks, func(block rules.Block) bool {
			_, health := block.(rules.Track)
			return health && c.Untracked
		})
	}
	sheet.Sections = slices.DeleteFunc(sheet.Sections, func(section rules.Section) bool { return len(section.Blocks) == 0 })
	return sheet
}

// Status is a character at a glance as it is shown: without health, if the player keeps that.
func (t *Table) Status(c *model.Character) rules.Status {
	status := t.rules.Status(c)
	if c.Paper {
		status.Summary, status.Reminder = "Paper sheet", ""
	}
	if c.Untracked {
		status.Health, status.MaxHealth = 0, 0
	}
	return status
}

// Present lists who is in the scene: the party without those who are absent or retired, then the NPCs who are here.
func (q Roster) Present() []model.Listing {
	present := slices.DeleteFunc(slices.Clone(q.table.presentOrAliased()), func(l model.Listing) bool { return !l.Present() })
	slices.SortStableFunc(present, func(a, b model.Listing) int { return cmp.Compare(b.Kind, a.Kind) })
	return present
}

// SetPresence says whether characters are here, away, or retired. With a scene open, it changes the cast.
type SetPresence struct {
	IDs      []model.ID
	Presence model.Presence
}

func (c SetPresence) apply(d *draft) error {
	for _, id := range c.IDs {
		if err := c.set(d, id); err != nil {
			return err
		}
	}
	return nil
}

func (c SetPresence) set(d *draft, id model.ID) error {
	text, name, seated := "", "", false
	var kind model.Kind
	preparing, awaited := d.open() != "" && d.open() != d.campaign().Live, len(d.awaitedParty(d.open())) > 0
	err := d.edit(id, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		text = map[model.Presence]string{model.Here: "is here", model.Absent: "is absent tonight", model.Retired: "is retired"}[c.Presence]
		name, kind, seated = who.Name, who.Kind, who.Seated()
		switch {
		case kind == model.Copy && c.Presence != model.Absent:
			return "", fmt.Errorf("%s is a copy, and exists only in this scene", who.Name)
		case kind != model.PC && c.Presence == model.Absent:
			who.Presence, text = model.Usual, "leaves the scene"
		case c.Presence == model.Here && (kind == model.PC || (preparing && who.Presence != model.Here)):
			who.Presence = model.Usual
		default:
			who.Presence = c.Presence
		}
		return text, nil
	})
	switch {
	case err != nil || d.open() == "":
	case c.Presence != model.Here && seated:
		err = Remove{IDs: []model.ID{id}}.apply(d)
	case c.Presence == model.Here && !seated && kind == model.NPC:
		err = Add{ID: id, Side: model.Neutral, Idle: true}.apply(d)
	case c.Presence == model.Here && !seated && !awaited:
		err = Add{ID: id, Idle: true}.apply(d)
	}
	d.Label = name + " " + text
	return err
}

// Befriend makes a copy a named NPC in the roster, with its wounds. Without a name, it keeps its own.
type Befriend struct {
	ID   model.ID
	Name string
}

func (c Befriend) apply(d *draft) error {
	return d.playCombatants([]model.ID{c.ID}, func(f *fight.Fight, figures []*rules.Figure) error {
		who := figures[0]
		if who.Kind != model.Copy {
			return fmt.Errorf("%s is already in the roster", who.Name)
		}
		name, err := d.freeName(cmp.Or(c.Name, who.Name), who.ID)
		if err != nil {
			return err
		}
		text := "is won over"
		if name != who.Name {
			text += ", and goes by " + name
		}
		f.Say(who, model.StoryEntry, text)
		who.Character = who.Clone()
		who.Name, who.Kind, who.Seat.Group, who.Seat.Split = name, model.NPC, "", false
		if !who.Unknown() {
			who.Presence = model.Here
		}
		if !f.Out(who) { // one who was beaten still counts as that
			who.Seat.Side = model.Party
		}
		d.Label, d.Created = "Befriend "+name, who.ID
		return nil
	})
}

// SetPortrait gives a character a picture that picture.Portrait has made, or with none takes it away.
type SetPortrait struct {
	ID    model.ID
	Image []byte
}

func (c SetPortrait) apply(d *draft) error {
	return d.edit(c.ID, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		if d.Label, who.Portrait = "Portrait of "+who.Name, ""; len(c.Image) > 0 {
			who.Portrait = d.rows.AddPicture(c.Image)
		}
		return "has a new portrait", nil
	})
}

// Picture returns the bytes of an image in the campaign. Any goroutine may call it.
func (t *Table) Picture(name model.Picture) ([]byte, error) {
	t.moving.RLock()
	defer t.moving.RUnlock()
	return t.file.Picture(name)
}
