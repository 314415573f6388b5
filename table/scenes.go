package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

var errNoScene = errors.New("that scene is no longer in the campaign")

var errNoFight = errors.New("no scene is open. Open one first, as in: scene Hangar")

// All lists the scenes in the order of play.
func (q Scenes) All() []*model.Scene { return inOrder(q.table.scenes) }

func inOrder(scenes map[model.ID]*model.Scene) []*model.Scene {
	all := byName(scenes, func(e *model.Scene) string { return e.Name })
	slices.SortStableFunc(all, func(a, b *model.Scene) int { return a.Order - b.Order })
	return all
}

// allScenes is All as the draft leaves them.
func (d *draft) allScenes() []*model.Scene {
	all := maps.Clone(d.table.scenes)
	overlay(all, d.rows.Scenes)
	return inOrder(all)
}

// Get returns a scene, or nil.
func (q Scenes) Get(id model.ID) *model.Scene { return q.table.scenes[id] }

// DiscardScene deletes a scene and its copies.
type DiscardScene struct{ ID model.ID }

func (c DiscardScene) apply(d *draft) error {
	if d.scene(c.ID) == nil {
		return errNoScene
	}
	err := d.playIn(c.ID, func(f *fight.Fight) error {
		d.Label = "Discard " + f.Scene.Name
		d.noteLostGear(&f.Scene)
		return d.emptyScene(f, "is discarded")
	})
	err = cmp.Or(err, d.close(c.ID), d.removeSceneMarks(c.ID))
	d.rows.Scenes[c.ID], d.rows.Fog[c.ID] = nil, nil
	return err
}

// emptyScene empties a scene. If it is the one being played it ends first, though not as a story to retell.
func (d *draft) emptyScene(f *fight.Fight, text string) error {
	if f.Scene.ID == d.campaign().Live && f.Scene.Running() {
		if _, err := f.End(); err != nil {
			return err
		}
		f.Log[len(f.Log)-1].Kind, f.Log[len(f.Log)-1].Text = model.EditEntry, "is called off"
	}
	return f.Disband(text)
}

// QuickFight sets up a fight with whoever is there, and some more: in the live scene if that is open and goes on, or else in a new one.
type QuickFight struct {
	Also []Add
	// Sides are for the NPCs in the scene. Without one they are the foes, or neutral if Also brings others.
	Sides map[model.ID]model.Side
}

// FreeName returns the first name like "Fight 3" that no scene has.
func (q Scenes) FreeName() string { return q.freeName("Fight") }

func (q Scenes) freeName(word string) string {
	for n := len(q.table.scenes) + 1; ; n++ {
		if name := fmt.Sprintf("%s %d", word, n); q.table.Scenes().Named(name) == nil {
			return name
		}
	}
}

// Named returns the scene with a name, or nil.
func (q Scenes) Named(name string) *model.Scene {
	found, _ := lists.Find(slices.Collect(maps.Values(q.table.scenes)), func(e *model.Scene) bool { return match.Same(e.Name, name) })
	return found
}

// goesOn reports whether a scene is there for more than a fight that is under way or over.
func goesOn(e *model.Scene) bool {
	return !e.Running() && (!e.Ended || e.Map != "" || e.Picture != "" || e.Title != "" || e.Text != "")
}

// here sets the fight up in the open scene. If nobody else is hostile, the neutrals whom the party has met are.
func (c QuickFight) here(d *draft) error {
	err := d.playCombatants(nil, func(f *fight.Fight, _ []*rules.Figure) error {
		met := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Unknown() || who.Seat.Beaten })
		opposed := len(c.Also) > 0 || slices.ContainsFunc(met, func(who *rules.Figure) bool { return who.Seat.Side.Hostile() })
		for _, who := range met {
			if !opposed && who.Seat.Side == model.Neutral {
				who.Seat.Side = model.Foes
			}
			who.Seat.Side = cmp.Or(c.Sides[who.ID], who.Seat.Side)
		}
		return nil
	})
	for _, add := range c.Also {
		err = cmp.Or(err, add.apply(d))
	}
	return err
}

func (c QuickFight) apply(d *draft) error {
	if open := d.scene(d.open()); open != nil && open.ID == d.campaign().Live && goesOn(open) {
		return c.here(d)
	}
	name := d.table.Scenes().FreeName()
	commands := []Command{OpenFight{Name: name}}
	for _, listing := range d.table.Roster().Present() {
		add := Add{ID: listing.ID, Side: c.Sides[listing.ID]}
		if add.Side == "" && listing.Kind != model.PC && !listing.Ours && len(c.Also) > 0 {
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
	scene := &model.Scene{ID: model.NewID(), Order: d.nextOrder()}
	if err := d.nameScene(scene, cmp.Or(c.Name, d.table.Scenes().freeName("Scene"))); err != nil {
		return err
	}
	d.Label, d.Created, d.rows.Scenes[scene.ID] = "Set up "+scene.Name, scene.ID, scene
	d.say(model.EditEntry, scene.Name, "is set up")
	return nil
}

// nextOrder is the place of a scene that comes after all the others.
func (d *draft) nextOrder() (order int) {
	for _, scenes := range []map[model.ID]*model.Scene{d.table.scenes, d.rows.Scenes} {
		for _, scene := range scenes {
			if scene != nil {
				order = max(order, scene.Order)
			}
		}
	}
	return order + 1
}

func (d *draft) nameScene(scene *model.Scene, name string) (err error) {
	if scene.Name, err = cleanName("a scene's name", name); err != nil {
		return err
	}
	if other := d.table.Scenes().Named(name); other != nil && other.ID != scene.ID {
		return fmt.Errorf("there is already a scene called %s", other.Name)
	}
	return nil
}

// EditScene changes a scene. What is nil stays as it is.
type EditScene struct {
	ID                       model.ID
	Name, Notes, Title, Text *string
	// Image is the picture as it is to be stored. An empty one takes it away.
	Image *[]byte
	// Before is the scene to move it ahead of. An empty one moves it to the end.
	Before *model.ID
	// Rest is what the party is to have before it.
	Rest    *model.Respite
	Staging EditStaging
	// Terrain and Fleeing are for a chase.
	Terrain *model.Step
	Fleeing *model.Side
}

func (c EditScene) changesNothing() bool { return c == EditScene{ID: c.ID} }

func (c EditScene) apply(d *draft) error {
	if d.scene(c.ID) == nil {
		return errNoScene
	}
	err := d.playIn(c.ID, func(f *fight.Fight) error {
		d.Label = "Edit " + f.Scene.Name
		return c.edit(d, &f.Scene)
	})
	if err != nil || c.Before == nil {
		return err
	}
	return d.moveScene(c.ID, *c.Before)
}

func (c EditScene) edit(d *draft, scene *model.Scene) (err error) {
	if c.Notes != nil {
		scene.Notes = *c.Notes
	}
	if c.Text != nil {
		scene.Text = *c.Text
	}
	if c.Rest != nil {
		if !slices.Contains(model.Respites(), *c.Rest) {
			return fmt.Errorf("the rest before a scene can be short or night, not %q", *c.Rest)
		}
		scene.Rest = *c.Rest
	}
	if c.Image != nil {
		scene.Picture = ""
		if len(*c.Image) > 0 {
			scene.Picture = d.rows.AddPicture(*c.Image)
		}
	}
	if c.Title != nil {
		scene.Title = ""
		if strings.TrimSpace(*c.Title) != "" {
			scene.Title, err = cleanText("a scene's title", *c.Title)
		}
	}
	if c.Name != nil {
		err = cmp.Or(err, d.nameScene(scene, *c.Name))
	}
	return cmp.Or(err, c.Staging.edit(&scene.Staging), editChase(&scene.Chase, c.Terrain, c.Fleeing), checkNote(scene.Notes), checkNote(scene.Text))
}

// moveScene puts a scene just before another, or last.
func (d *draft) moveScene(id, before model.ID) error {
	if before != "" && d.scene(before) == nil {
		return errNoScene
	}
	if id == before {
		return nil
	}
	all := slices.DeleteFunc(d.allScenes(), func(e *model.Scene) bool { return e.ID == id })
	at := slices.IndexFunc(all, func(e *model.Scene) bool { return e.ID == before })
	if at < 0 {
		at = len(all)
	}
	order := 0
	for _, scene := range slices.Insert(all, at, d.scene(id)) {
		if order++; scene.Order >= order && scene.ID != id { // it is in order as it is, and need not be written
			order = scene.Order
			continue
		}
		if moved := scene.Clone(); moved.Order != order {
			moved.Order, d.rows.Scenes[moved.ID] = order, moved
		}
	}
	return nil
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
