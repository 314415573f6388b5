package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/fight"
)

var errNoEncounter = errors.New("that fight is no longer in the campaign")

var errNoFight = errors.New("no fight is open. Open one first, as in: fight Hangar")

// OpenFight puts the named encounter on the table, making it if it is new. The one that was open is paused.
type OpenFight struct{ Name string }

func (c OpenFight) apply(d *draft) error {
	if encounter := d.table.Encounters().Named(c.Name); encounter != nil {
		d.Label = "Open " + encounter.Name
		if encounter.ID != d.campaign().Open {
			d.editCampaign().Open = encounter.ID
			entry := model.Entry{Kind: model.PlayEntry, Subject: encounter.Name, Fight: encounter.Name, Text: "is back on the table"}
			if !encounter.Running() {
				entry.Kind, entry.Text, entry.Private = model.EditEntry, "is put on the table", true
			}
			d.Log = append(d.Log, entry)
		}
		return nil
	}
	err := NewEncounter(c).apply(d)
	d.editCampaign().Open = d.Created
	return err
}

// Pause takes the open encounter off the table, as it stands.
type Pause struct{}

func (Pause) apply(d *draft) error {
	open := d.encounter(d.campaign().Open)
	if open == nil {
		return errNoFight
	}
	d.Label, d.editCampaign().Open = "Pause "+open.Name, ""
	d.Log = append(d.Log, model.Entry{Kind: model.PlayEntry, Subject: open.Name, Fight: open.Name, Text: "is paused"})
	return nil
}

// DiscardFight deletes an encounter and its copies.
type DiscardFight struct{ ID model.ID }

func (c DiscardFight) apply(d *draft) error {
	if d.encounter(c.ID) == nil {
		return errNoEncounter
	}
	open := d.campaign().Open == c.ID
	err := d.playIn(c.ID, func(f *fight.Fight) error {
		d.Label = "Discard " + f.Encounter.Name
		return d.emptyEncounter(f, "is discarded")
	})
	d.rows.Encounters[c.ID], d.rows.Fog[c.ID] = nil, nil
	if open {
		d.editCampaign().Open = ""
	}
	return err
}

// emptyEncounter empties an encounter. If it is the one being played it ends first, though not as a story to retell.
func (d *draft) emptyEncounter(f *fight.Fight, text string) error {
	if f.Encounter.ID == d.campaign().Open && f.Encounter.Running() {
		if _, err := f.End(); err != nil {
			return err
		}
		f.Log[len(f.Log)-1].Kind, f.Log[len(f.Log)-1].Text = model.EditEntry, "is called off"
	}
	return f.Disband(text)
}

// QuickFight sets up an unnamed fight with whoever is present, and some more.
type QuickFight struct {
	Also []Add
	// Sides are for the NPCs in the scene. Without one they are the foes, or neutral if Also brings others.
	Sides map[model.ID]model.Side
}

// FreeName returns the first name like "Fight 3" that no encounter has.
func (q Encounters) FreeName() string {
	for n := len(q.table.encounters) + 1; ; n++ {
		if name := fmt.Sprintf("Fight %d", n); q.table.Encounters().Named(name) == nil {
			return name
		}
	}
}

// Named returns the encounter with a name, or nil.
func (q Encounters) Named(name string) *model.Encounter {
	found, _ := lists.Find(slices.Collect(maps.Values(q.table.encounters)), func(e *model.Encounter) bool { return match.Same(e.Name, name) })
	return found
}

func (c QuickFight) apply(d *draft) error {
	name := d.table.Encounters().FreeName()
	commands := []Command{OpenFight{Name: name}}
	for _, listing := range d.table.Roster().Present() {
		add := Add{ID: listing.ID, Side: c.Sides[listing.ID]}
		if add.Side == "" && listing.Kind != model.PC && len(c.Also) > 0 {
			add.Side = model.Neutral
		}
		if !slices.ContainsFunc(c.Also, func(other Add) bool { return other.ID == add.ID }) {
			commands = append(commands, add)
		}
	}
	for _, add := range c.Also {
		commands = append(commands, add)
	}
	if len(commands) == 1 {
		return errors.New("nobody is present to fight. Make a character first")
	}
	return Together{Label: "Set up " + name, Commands: commands}.apply(d)
}

// Fight returns a copy of an encounter's scene, to look at.
func (q Encounters) Fight(encounter model.ID) (*fight.Fight, error) {
	return q.table.newDraft(q.table.dice).scene(encounter)
}

// NewEncounter makes an empty encounter, and leaves the table as it is. Without a name, it is numbered.
type NewEncounter struct{ Name string }

func (c NewEncounter) apply(d *draft) error {
	encounter := &model.Encounter{ID: model.NewID()}
	if err := d.nameEncounter(encounter, cmp.Or(c.Name, d.table.Encounters().FreeName())); err != nil {
		return err
	}
	d.Label, d.Created, d.rows.Encounters[encounter.ID] = "Set up "+encounter.Name, encounter.ID, encounter
	d.say(model.EditEntry, encounter.Name, "is set up")
	return nil
}

func (d *draft) nameEncounter(encounter *model.Encounter, name string) (err error) {
	if encounter.Name, err = cleanName("a fight's name", name); err != nil {
		return err
	}
	if other := d.table.Encounters().Named(name); other != nil && other.ID != encounter.ID {
		return fmt.Errorf("there is already a fight called %s", other.Name)
	}
	return nil
}

// EditEncounter changes an encounter's name or notes. What is nil stays as it is.
type EditEncounter struct {
	ID          model.ID
	Name, Notes *string
}

func (c EditEncounter) apply(d *draft) error {
	if d.encounter(c.ID) == nil {
		return errNoEncounter
	}
	return d.playIn(c.ID, func(f *fight.Fight) error {
		if d.Label = "Edit " + f.Encounter.Name; c.Notes != nil {
			f.Encounter.Notes = *c.Notes
		}
		if c.Name != nil {
			if err := d.nameEncounter(&f.Encounter, *c.Name); err != nil {
				return err
			}
		}
		return checkNote(f.Encounter.Notes)
	})
}

// Within carries out a command on an encounter that need not be the open one.
type Within struct {
	Encounter model.ID
	Command   Command
}

func (c Within) apply(d *draft) error {
	if d.encounter(c.Encounter) == nil {
		return errNoEncounter
	}
	outer := d.within
	defer func() { d.within = outer }()
	d.within = c.Encounter
	return c.Command.apply(d)
}
