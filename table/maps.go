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
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

var errMapGone = errors.New("that map is no longer in the campaign")

// AddMap puts a map in the campaign. A name that is taken is numbered.
type AddMap struct {
	Map   model.Map
	Image []byte
	Marks []model.Mark
	// Edit is made to it at once.
	Edit EditMap
	// Use also gives it to the open scene, which is made if there is none.
	Use bool
}

func (c AddMap) apply(d *draft) error {
	m := c.Map
	m.ID, m.Grid = model.NewID(), cmp.Or(m.Grid, model.Squares)
	if taken := func(name string) bool { return d.mapCalled(name) != nil }; taken(m.Name) {
		m.Name = numbered(m.Name, taken)
	}
	if c.Image != nil {
		m.Picture = d.rows.AddPicture(c.Image)
	}
	if err := cmp.Or(d.keepMap(&m), d.addMarks(m.ID, "", nil, c.Marks)); err != nil {
		return err
	}
	c.Edit.ID = m.ID
	if err := c.Edit.apply(d); err != nil {
		return err
	}
	d.say(model.EditEntry, m.Name, "is added to the maps")
	if c.Use {
		if err := (UseMap{m.ID}).apply(d); err != nil {
			return err
		}
	}
	d.Label, d.Created = "New map "+m.Name, m.ID
	return nil
}

// allMaps lists the campaign's maps, and then those that the draft has added or changed.
func (d *draft) allMaps() []*model.Map {
	return slices.DeleteFunc(slices.AppendSeq(d.table.Maps().All(), maps.Values(d.rows.Maps)), func(m *model.Map) bool { return m == nil })
}

func (d *draft) mapCalled(name string) *model.Map {
	found, _ := lists.Find(d.allMaps(), func(m *model.Map) bool { return match.Same(m.Name, name) })
	return found
}

// keepMap checks a map, and takes it into the draft if it has changed.
func (d *draft) keepMap(m *model.Map) (err error) {
	if m.Name, err = cleanName("a map's name", m.Name); err != nil {
		return err
	}
	switch other := d.mapCalled(m.Name); {
	case other != nil && other.ID != m.ID:
		return fmt.Errorf("there is already a map called %s", other.Name)
	case min(m.Columns, m.Rows) < 1 || max(m.Columns, m.Rows) > board.MaxCells:
		return fmt.Errorf("a map must be from 1 to %d cells each way, not %d × %d", board.MaxCells, m.Columns, m.Rows)
	case m.Cell != 0 && !(m.Cell >= 0.1 && m.Cell <= 1000):
		return fmt.Errorf("a cell must be from 0.1 to 1000 %s across", d.table.Rules().Scale().Unit)
	}
	if was := d.battleMap(m.ID); was == nil || *was != *m {
		d.rows.Maps[m.ID] = m
	}
	return nil
}

// UseMap gives the open scene a map, or with no ID takes its map away. Its tokens, fog, labels and drawings start afresh.
// If no scene is open, one is made.
type UseMap struct{ ID model.ID }

func (c UseMap) apply(d *draft) error {
	m := d.battleMap(c.ID)
	if m == nil && c.ID != "" {
		return errMapGone
	}
	if m != nil && d.open() == "" {
		if err := (OpenScene{Name: d.table.Scenes().FreeName()}).apply(d); err != nil {
			return err
		}
	}
	if d.Label = "No map"; m != nil {
		d.Label = "Use the map " + m.Name
	}
	var fielded []model.Side
	err := d.playCombatants(nil, func(f *fight.Fight, _ []*rules.Figure) error {
		if f.Scene.Map == c.ID {
			return nil
		}
		if err := d.removeSceneMarks(f.Scene.ID); err != nil {
			return err
		}
		f.Scene.Map, f.Scene.Shown, f.Scene.DoorChanges, f.Scene.DoorsAtFirst = c.ID, model.Rect{}, model.DoorChanges{}, model.DoorChanges{}
		d.noteLostGear(&f.Scene)
		f.Scene.Things, f.Scene.ThingsSeen = nil, nil
		moveTokens(f, func(model.Token) model.Token { return model.Token{} })
		fielded = lists.Map(f.Scene.Forces, func(force model.Force) model.Side { return force.Side })
		return cmp.Or(d.fogNewMap(&f.Scene), d.lightNewMap(&f.Scene))
	})
	if err != nil {
		return err
	}
	return d.deployForces(fielded...)
}

// moveTokens changes all of a scene's placed tokens, those of its lineup too.
func moveTokens(f *fight.Fight, move func(model.Token) model.Token) {
	f.Scene.Trail = nil
	for _, who := range f.Order {
		if who.Seat.Token.Placed {
			who.Seat.Token = move(who.Seat.Token)
		}
		if who.Seat.Opening.Token.Placed {
			who.Seat.Opening.Token = move(who.Seat.Opening.Token)
		}
	}
	moveZones(&f.Scene, move)
	f.Scene.Lineup = slices.Clone(f.Scene.Lineup)
	for i := range f.Scene.Lineup {
		tokens := slices.Clone(f.Scene.Lineup[i].Tokens)
		for j, token := range tokens {
			if token.Placed {
				tokens[j] = move(token)
			}
		}
		f.Scene.Lineup[i].Tokens = tokens
	}
}

// scenesOn lists the scenes that use a map.
func (d *draft) scenesOn(of model.ID) (ids []model.ID) {
	all := maps.Clone(d.table.scenes)
	overlay(all, d.rows.Scenes)
	for id, e := range all {
		if e.Map == of {
			ids = append(ids, id)
		}
	}
	return ids
}

// DeleteMap takes a map out of the campaign, and so from every scene.
// While another scene is open, the live one keeps its map, and only the open one loses it.
type DeleteMap struct{ ID model.ID }

func (c DeleteMap) apply(d *draft) error {
	m := d.battleMap(c.ID)
	if m == nil {
		return errMapGone
	}
	if d.liveElsewhere(c.ID) {
		kept := fmt.Sprintf("%s stays in the campaign, since the live scene, %s, is on it", m.Name, d.scene(d.campaign().Live).Name)
		if d.scene(d.open()).Map != c.ID {
			return errors.New(kept)
		}
		d.Lines = append(d.Lines, kept)
		return UseMap{}.apply(d)
	}
	for _, scene := range d.scenesOn(c.ID) {
		if err := (Within{scene, UseMap{}}).apply(d); err != nil {
			return err
		}
	}
	marks, err := d.marks(c.ID)
	for _, mark := range marks {
		d.rows.Marks[mark.ID] = nil
	}
	d.Label, d.rows.Maps[c.ID] = "Delete "+m.Name, nil
	d.say(model.EditEntry, m.Name, "is deleted")
	return err
}

func (a *importer) addMap(add AddMap) (model.ID, error) {
	created := a.Created
	if err := add.apply(a.draft); err != nil {
		return "", err
	}
	m := a.battleMap(a.Created)
	a.Created, a.added = created, append(a.added, m.Name)
	a.Lines = append(a.Lines, fmt.Sprintf("Added %s (map, %d × %d)", m.Name, m.Columns, m.Rows))
	return m.ID, nil
}
