package table

import (
	"cmp"
	"errors"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

var errNoMap = errors.New("this fight has no map. Give it one first, as in: map Hangar size=20x15")

// All lists the campaign's maps, by name.
func (q Maps) All() []*model.Map {
	return byName(q.table.maps, func(m *model.Map) string { return m.Name })
}

// Get returns a map, or nil.
func (q Maps) Get(id model.ID) *model.Map { return q.table.maps[id] }

// Marks returns all that is drawn on a map, oldest first.
func (q Maps) Marks(of model.ID) ([]model.Mark, error) {
	return q.table.newDraft(q.table.dice).marks(of)
}

// Fog returns the open scene's fog, or nil if it has none.
func (q Maps) Fog() (*model.Fog, error) { return q.table.file.Fog(q.table.Scenes().Open()) }

func (d *draft) battleMap(id model.ID) *model.Map {
	if m, changed := d.rows.Maps[id]; changed {
		return m
	}
	return d.table.maps[id]
}

func (d *draft) marks(of model.ID) ([]model.Mark, error) {
	stored, err := d.table.marks.list(of, d.table.file.Marks, d.rows.Marks)
	slices.SortFunc(stored, func(a, b *model.Mark) int { return a.Order - b.Order })
	return lists.Map(stored, func(mark *model.Mark) model.Mark { return *mark }), err
}

// sceneMap is a scene's map as it stands.
type sceneMap struct {
	board.Ground
	*model.Map
	// marks have the doors as they stand in this scene.
	marks []model.Mark
}

// sceneMap returns nil for a scene without a map.
func (d *draft) sceneMap(f *fight.Fight) (*sceneMap, error) {
	m := d.battleMap(f.Scene.Map)
	if m == nil {
		return nil, nil
	}
	marks, err := d.marksIn(&f.Scene)
	for i := range marks {
		marks[i].Open = marks[i].Open != slices.Contains(f.Scene.Swung, marks[i].ID)
	}
	return &sceneMap{Ground: board.NewGround(f.Rules, m, marks, f.Combatants()), Map: m, marks: marks}, err
}

// supplyGround gives a fight the ground of its map, if it has one.
func (d *draft) supplyGround(f *fight.Fight) error {
	s, err := d.sceneMap(f)
	if s != nil {
		f.Ground = s.Ground
	}
	return err
}

// endDistantHolds ends each held power that this command has put out of range or out of sight.
func (d *draft) endDistantHolds() error {
	open := d.scene(d.open())
	if open == nil || open.Map == "" || len(d.rows.Combatants)+len(d.rows.Scenes)+len(d.rows.Marks)+len(d.rows.Maps) == 0 {
		return nil
	}
	return d.playIn(open.ID, func(f *fight.Fight) error {
		if len(f.Holds()) == 0 {
			return nil
		}
		unchanged := d.table.newDraft(d.dice)
		before, err := unchanged.fightIn(open.ID)
		if err != nil {
			return err
		}
		if err := cmp.Or(d.supplyGround(f), unchanged.supplyGround(before)); err != nil {
			return err
		}
		return f.EndDistantHolds(before.Situation)
	})
}

// onMap is playCombatants for a scene that has to have a map.
func (d *draft) onMap(ids []model.ID, play func(*fight.Fight, *sceneMap, []*rules.Figure) error) error {
	return d.playCombatants(ids, func(f *fight.Fight, figures []*rules.Figure) error {
		s, err := d.sceneMap(f)
		if err != nil || s == nil {
			return cmp.Or(err, errNoMap)
		}
		return play(f, s, figures)
	})
}
