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

var errNoScene = errors.New("that fight is no longer in the campaign")

var errNoFight = errors.New("no fight is open. Open one first, as in: fight Hangar")

// OpenFight puts the named scene on the table, making it if it is new. The one that was open is paused.
type OpenFight struct{ Name string }

func (c OpenFight) apply(d *draft) error {
	if scene := d.table.Scenes().Named(c.Name); scene != nil {
		d.Label = "Open " + scene.Name
		if scene.ID != d.campaign().Open {
			d.editCampaign().Open = scene.ID
			entry := model.Entry{Kind: model.PlayEntry, Subject: scene.Name, Fight: scene.Name, Text: "is back on the table"}
			if !scene.Running() {
				entry.Kind, entry.Text, entry.Private = model.EditEntry, "is put on the table", true
			}
			d.Log = append(d.Log, entry)
		}
		return nil
	}
	err := NewScene(c).apply(d)
	d.editCampaign().Open = d.Created
	return err
}

// Pause takes the open scene off the table, as it stands.
type Pause struct{}

func (Pause) apply(d *draft) error {
	open := d.scene(d.campaign().Open)
	if open == nil {
		return errNoFight
	}
	d.Label, d.editCampaign().Open = "Pause "+open.Name, ""
	d.Log = append(d.Log, model.Entry{Kind: model.PlayEntry, Subject: open.Name, Fight: open.Name, Text: "is paused"})
	return nil
}

// DiscardScene deletes a scene and its copies.
type DiscardScene struct{ ID model.ID }

func (c DiscardScene) apply(d *draft) error {
	if d.scene(c.ID) == nil {
		return errNoScene
	}
	open := d.campaign().Open == c.ID
	err := d.playIn(c.ID, func(f *fight.Fight) error {
		d.Label = "Discard " + f.Scene.Name
		return d.emptyScene(f, "is discarded")
	})
	d.rows.Scenes[c.ID], d.rows.Fog[c.ID] = nil, nil
	if open {
		d.editCampaign().Open = ""
	}
	return err
}

// emptyScene empties a scene. If it is the one being played it ends first, though not as a story to retell.
func (d *draft) emptyScene(f *fight.Fight, text string) error {
	if f.Scene.ID == d.campaign().Open && f.Scene.Running() {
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

// FreeName returns the first name like "Fight 3" that no scene has.
func (q Scenes) FreeName() string {
	for n := len(q.table.scenes) + 1; ; n++ {
		if name := fmt.Sprintf("Fight %d", n); q.table.Scenes().Named(name) == nil {
			return name
		}
	}
}

// Named returns the scene with a name, or nil.
func (q Scenes) Named(name string) *model.Scene {
	found, _ := lists.Find(slices.Collect(maps.Values(q.table.scenes)), func(e *model.Scene) bool { return match.Same(e.Name, name) })
	return found
}

func (c QuickFight) apply(d *draft) error {
	name := d.table.Scenes().FreeName()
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

// Fight returns a copy of a scene's situation, to look at.
func (q Scenes) Fight(scene model.ID) (*fight.Fight, error) {
	return q.table.newDraft(q.table.dice).fightIn(scene)
}

// NewScene makes an empty scene, and leaves the table as it is. Without a name, it is numbered.
type NewScene struct{ Name string }

func (c NewScene) apply(d *draft) error {
	scene := &model.Scene{ID: model.NewID()}
	if err := d.nameScene(scene, cmp.Or(c.Name, d.table.Scenes().FreeName())); err != nil {
		return err
	}
	d.Label, d.Created, d.rows.Scenes[scene.ID] = "Set up "+scene.Name, scene.ID, scene
	d.say(model.EditEntry, scene.Name, "is set up")
	return nil
}

func (d *draft) nameScene(scene *model.Scene, name string) (err error) {
	if scene.Name, err = cleanName("a fight's name", name); err != nil {
		return err
	}
	if other := d.table.Scenes().Named(name); other != nil && other.ID != scene.ID {
		return fmt.Errorf("there is already a fight called %s", other.Name)
	}
	return nil
}

// EditScene changes a scene's name or notes. What is nil stays as it is.
type EditScene struct {
	ID          model.ID
	Name, Notes *string
}

func (c EditScene) apply(d *draft) error {
	if d.scene(c.ID) == nil {
		return errNoScene
	}
	return d.playIn(c.ID, func(f *fight.Fight) error {
		if d.Label = "Edit " + f.Scene.Name; c.Notes != nil {
			f.Scene.Notes = *c.Notes
		}
		if c.Name != nil {
			if err := d.nameScene(&f.Scene, *c.Name); err != nil {
				return err
			}
		}
		return checkNote(f.Scene.Notes)
	})
}

// Within carries out a command on a scene that need not be the open one.
type Within struct {
	Scene   model.ID
	Command Command
}

func (c Within) apply(d *draft) error {
	if d.scene(c.Scene) == nil {
		return errNoScene
	}
	outer := d.within
	defer func() { d.within = outer }()
	d.within = c.Scene
	return c.Command.apply(d)
}
