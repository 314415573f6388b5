package table

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
	"holoscreen/storage"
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
func (q Maps) Fog() (*model.Fog, error) { return q.table.storedFog(q.table.Scenes().Open()) }

func (d *draft) battleMap(id model.ID) *model.Map {
	if m, changed := d.rows.Maps[id]; changed {
		return m
	}
	return d.table.maps[id]
}

func (d *draft) marks(of model.ID) ([]model.Mark, error) {
	stored, err := d.table.marks.list(of, d.table.file.Marks, d.rows.Marks)
	slices.SortFunc(stored, func(a, b *model.Mark) int { return cmp.Or(a.Order-b.Order, cmp.Compare(a.ID, b.ID)) }) // each scene numbers its own
	return lists.Map(stored, func(mark *model.Mark) model.Mark { return *mark }), err
}

// sceneMap is a scene's map as it stands.
type sceneMap struct {
	board.Ground
	*model.Map
	*builtMap
	passed gaze
}

// builtMap is what takes long to work out about a scene's map. It is kept from step to step, and shared.
type builtMap struct {
	// marks have the doors as they stand in this scene.
	marks []model.Mark
	walls *board.Walls
	// of, doors and unsaved are what it was built from: the map, the scene's doors, and a draft's changes to marks.
	of      model.ID
	doors   model.DoorChanges
	unsaved map[model.ID]*model.Mark
	// ground has the sizes of cast, by rules.
	ground board.Ground
	cast   []*model.Character
	rules  *rules.Set
	// dark is set if ground has the optics too.
	dark  bool
	sight sightCache
	light lightCache
}

// sceneMap returns nil for a scene without a map.
func (d *draft) sceneMap(f *fight.Fight) (*sceneMap, error) {
	m := d.battleMap(f.Scene.Map)
	if m == nil {
		return nil, nil
	}
	built, err := d.builtMap(&f.Scene, board.PlaneOf(m, f.Rules.Scale()))
	if err != nil {
		return nil, err
	}
	figures := f.Combatants()
	cast := lists.Map(figures, func(who *rules.Figure) *model.Character { return who.Character })
	alike := func(a, b *model.Character) bool { return a == b || reflect.DeepEqual(a, b) } // a rule works on a copy, which a move leaves as it was
	if built.rules != d.table.rules || built.dark != f.Scene.Dark || !slices.EqualFunc(cast, built.cast, alike) {
		ground := board.NewGround(f.Rules, built.walls, figures)
		if f.Scene.Dark {
			ground = ground.WithOptics(d.table.opticsOf(figures, built))
		}
		built.ground, built.rules, built.cast, built.dark = ground, d.table.rules, cast, f.Scene.Dark
	}
	return &sceneMap{Ground: built.ground, Map: m, builtMap: built, passed: d.passed}, nil
}

func (d *draft) builtMap(scene *model.Scene, plane board.Plane) (*builtMap, error) {
	built := d.table.built[scene.ID]
	if built != nil && built.of == scene.Map && built.doors.SameDoors(scene.DoorChanges) &&
		maps.Equal(built.unsaved, d.rows.Marks) && reflect.DeepEqual(built.walls.Plane, plane) {
		return built, nil
	}
	marks, err := d.marksIn(scene)
	if err != nil {
		return nil, err
	}
	for i := range marks {
		marks[i] = scene.Standing(marks[i])
	}
	built = &builtMap{marks: marks, walls: board.NewWalls(plane, marks), of: scene.Map, doors: scene.DoorChanges, unsaved: maps.Clone(d.rows.Marks)}
	maps.DeleteFunc(d.table.built, func(id model.ID, _ *builtMap) bool { return id != d.table.campaign.Live && id != d.open() })
	d.table.built[scene.ID] = built
	return built, nil
}

// absorbGround keeps what is in memory of marks and fog true to rows that are on disk.
func (t *Table) absorbGround(rows storage.Rows) {
	t.marks.absorb(rows.Marks)
	maps.Copy(t.fog, rows.Fog)
	maps.DeleteFunc(t.built, func(_ model.ID, built *builtMap) bool { return !maps.Equal(built.unsaved, rows.Marks) })
	for _, built := range t.built {
		built.unsaved = nil
	}
}

// storedFog returns a scene's fog or nil, reading it from the file the first time.
func (t *Table) storedFog(scene model.ID) (*model.Fog, error) {
	if fog, read := t.fog[scene]; read {
		return fog, nil
	}
	fog, err := t.file.Fog(scene)
	if err == nil {
		t.fog[scene] = fog
	}
	return fog, err
}

// Walls returns the open scene's walls and doors as they stand, or nil if it has no map.
func (q Maps) Walls() (*board.Walls, error) {
	scene := q.table.scenes[q.table.Scenes().Open()]
	if scene == nil || q.Get(scene.Map) == nil {
		return nil, nil
	}
	built, err := q.table.newDraft(q.table.dice).builtMap(scene, board.PlaneOf(q.Get(scene.Map), q.table.rules.Scale()))
	if err != nil {
		return nil, err
	}
	return built.walls, nil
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
// A player moves in the live scene, whichever is open.
func (d *draft) endDistantHolds() error {
	for _, scene := range slices.Compact([]model.ID{d.open(), d.campaign().Live}) {
		if err := d.endDistantHoldsIn(d.scene(scene)); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) endDistantHoldsIn(scene *model.Scene) error {
	if scene == nil || scene.Map == "" || len(d.rows.Combatants)+len(d.rows.Scenes)+len(d.rows.Marks)+len(d.rows.Maps) == 0 {
		return nil
	}
	return d.playIn(scene.ID, func(f *fight.Fight) error {
		if len(f.Holds()) == 0 {
			return nil
		}
		unchanged := d.table.newDraft(d.dice)
		before, err := unchanged.fightIn(scene.ID)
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
