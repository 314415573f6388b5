// Package table is the open campaign. Every change to it is a Command, which is
// checked, applied, logged and committed as one step that can be undone.
package table

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"

	"holoscreen/internal/crash"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/emblem"
	"holoscreen/rules/games"
	"holoscreen/storage"
	"holoscreen/table/view"
)

// Table is an open campaign. What it returns is shared and must not be changed.
// It is not safe for concurrent use.
type Table struct {
	file *storage.File
	// moving guards file against MoveTo, for Picture.
	moving sync.RWMutex
	dice   rules.Random
	// seed and revision fix what the generator makes next, so that a preview shows who will come.
	seed, revision uint64
	// browsed, if set, is open in place of the stored one. See Browse.
	browsed     *model.ID
	pending     []*PendingRoll
	players     players
	subscribers []*func(Change)
	gesture     Gesture
	believed    believed
	pings       []ping
	records
}

// records are what is in memory of the campaign file, and what has been worked out from it.
type records struct {
	campaign *model.Campaign
	rules    *rules.Set
	roster   []model.Listing
	scenes   map[model.ID]*model.Scene
	pages    map[model.ID]*model.Page
	handouts map[model.ID]*model.Handout
	maps     map[model.ID]*model.Map
	// characters are filled on demand.
	characters map[model.ID]*model.Character
	combatants children[model.Combatant]
	marks      children[model.Mark]
	// fog and built are by scene.
	fog   map[model.ID]*model.Fog
	built map[model.ID]*builtMap
	// cast and castNames are what Cast and CastNames last returned, until the next change.
	cast      []model.Listing
	castNames *match.Index[model.Listing]
	// room is what the room sees but for the pointing, until the next change.
	room *view.View
	// shortlist is what presentOrAliased last returned, until the roster changes.
	shortlist []model.Listing
	latest    latest
	// visible holds the names that Visible knows, until the rules change.
	visible map[string]bool
	// emblems is what Emblems last returned, until the rules change.
	emblems *emblem.Index
}

// Create makes a campaign file and opens it.
func Create(path, name, ruleSet string) (*Table, error) {
	set, err := games.Open(&model.Campaign{Rules: ruleSet})
	if err != nil {
		return nil, err
	}
	if name, err = cleanText("the campaign's name", name); err != nil {
		return nil, err
	}
	return load(storage.Create(path, &model.Campaign{Name: name, Rules: set.About().ID}))
}

// Open opens a campaign to play.
func Open(path string) (*Table, error) { return load(storage.Open(path)) }

// OpenToRead opens a campaign that may be open elsewhere. Commands on it fail.
func OpenToRead(path string) (*Table, error) { return load(storage.OpenToRead(path)) }

func load(file *storage.File, err error) (*Table, error) {
	if err != nil {
		return nil, err
	}
	t := &Table{file: file, records: records{
		scenes: map[model.ID]*model.Scene{}, pages: map[model.ID]*model.Page{}, handouts: map[model.ID]*model.Handout{},
		maps: map[model.ID]*model.Map{}, characters: map[model.ID]*model.Character{},
		fog: map[model.ID]*model.Fog{}, built: map[model.ID]*builtMap{},
		combatants: children[model.Combatant]{
			id: func(c *model.Combatant) model.ID { return c.ID }, parent: func(c *model.Combatant) model.ID { return c.Scene },
			loaded: map[model.ID]map[model.ID]*model.Combatant{},
		},
		marks: children[model.Mark]{
			id: func(m *model.Mark) model.ID { return m.ID }, parent: func(m *model.Mark) model.ID { return m.Map },
			loaded: map[model.ID]map[model.ID]*model.Mark{},
		},
	}}
	t.Seed(rand.Uint64())
	if err := t.read(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return t, nil
}

func (t *Table) read() (err error) {
	if t.campaign, err = t.file.Campaign(); err != nil {
		return err
	}
	// A game's data takes as long to read as a large roster, so each has a core.
	var reading sync.WaitGroup
	reading.Go(func() {
		defer crash.Guard()
		err = t.readRecords()
	})
	set, unknown := games.Open(t.campaign)
	reading.Wait()
	if t.rules = set; unknown != nil {
		return errors.New(t.Path() + " uses the rule set " + t.campaign.Rules + ", which this Holoscreen does not have. Update Holoscreen to open it")
	}
	return err
}

func (t *Table) readRecords() (err error) {
	if t.roster, err = t.file.Roster(); err != nil {
		return err
	}
	sortRoster(t.roster)
	battleMaps, mapsErr := t.file.Maps()
	for _, m := range battleMaps {
		t.maps[m.ID] = m
	}
	pages, pagesErr := t.file.Pages()
	for _, page := range pages {
		t.pages[page.ID] = page
	}
	handouts, handoutsErr := t.file.Handouts()
	for _, handout := range handouts {
		t.handouts[handout.ID] = handout
	}
	scenes, err := t.file.Scenes()
	for _, scene := range scenes {
		t.scenes[scene.ID] = scene
	}
	return cmp.Or(mapsErr, pagesErr, handoutsErr, err)
}

// absorb brings memory up to date with rows that are on disk.
func (t *Table) absorb(rows storage.Rows) (err error) {
	t.cast, t.castNames, t.room = nil, nil, nil
	t.absorbCharacters(rows.Characters)
	overlay(t.scenes, rows.Scenes)
	overlay(t.pages, rows.Pages)
	overlay(t.handouts, rows.Handouts)
	overlay(t.maps, rows.Maps)
	t.combatants.absorb(rows.Combatants)
	t.absorbGround(rows)
	t.latest.absorb(rows.Log)
	if rows.Campaign != nil {
		if !sameRules(t.campaign, rows.Campaign) {
			t.rules, err = games.Open(rows.Campaign)
			t.emblems = nil
			t.visible = nil
		}
		t.campaign = rows.Campaign
	}
	if err == nil {
		t.campaignChanged()
	}
	return err
}

// sameRules reports whether two records of a campaign have the same house rules and custom content.
func sameRules(a, b *model.Campaign) bool {
	return maps.Equal(a.House, b.House) && slices.EqualFunc(a.Customs, b.Customs, func(x, y model.Custom) bool {
		return x.Kind == y.Kind && x.Name == y.Name && maps.Equal(x.Values, y.Values)
	})
}

// overlay applies changed rows, of which nil ones are deleted.
func overlay[V any](records, changes map[model.ID]*V) {
	for id, record := range changes {
		setOrDelete(records, id, record)
	}
}

func setOrDelete[V any](records map[model.ID]*V, id model.ID, record *V) {
	if record == nil {
		delete(records, id)
		return
	}
	records[id] = record
}

// Close closes the campaign file. There is never anything left to save.
func (t *Table) Close() error { return t.file.Close() }

// Seed makes the dice repeatable.
func (t *Table) Seed(seed uint64) {
	t.dice, t.seed = rules.Random{Rand: rand.New(rand.NewPCG(seed, 0))}, seed
}

// NewCup returns dice for one resolution that can be previewed, changed and applied without being rolled again.
func (t *Table) NewCup() *rules.Cup { return rules.NewCup(t.dice) }

// Path is where the campaign file is.
func (t *Table) Path() string { return t.file.Path() }

// Campaign returns the campaign's own record.
func (t *Table) Campaign() *model.Campaign { return t.campaign }

// Rules returns the rule set, with the campaign's house rules.
func (t *Table) Rules() *rules.Set { return t.rules }

// Character returns a character, reading it from the file the first time.
func (t *Table) Character(id model.ID) (*model.Character, error) {
	if c := t.characters[id]; c != nil {
		return c, nil
	}
	if id == model.StashID {
		return t.Stash(), nil
	}
	c, err := t.file.Character(id)
	if err == nil {
		t.characters[id] = c
	}
	return c, err
}

func byName[V any](records map[model.ID]*V, name func(*V) string) []*V {
	return slices.SortedFunc(maps.Values(records), func(a, b *V) int { return cmp.Compare(match.Fold(name(a)), match.Fold(name(b))) })
}

// children caches the records that belong to another, such as a map's marks. They are read on demand.
type children[V any] struct {
	id, parent func(*V) model.ID
	loaded     map[model.ID]map[model.ID]*V
}

// list returns a parent's records in no order, as a draft's changes leave them.
func (c children[V]) list(parent model.ID, read func(model.ID) ([]*V, error), changes map[model.ID]*V) ([]*V, error) {
	if c.loaded[parent] == nil && parent != "" {
		stored, err := read(parent)
		if err != nil {
			return nil, err
		}
		c.loaded[parent] = make(map[model.ID]*V, len(stored))
		for _, record := range stored {
			c.loaded[parent][c.id(record)] = record
		}
	}
	list := make([]*V, 0, len(c.loaded[parent]))
	for id, record := range c.loaded[parent] {
		if _, changed := changes[id]; !changed {
			list = append(list, record)
		}
	}
	for _, record := range changes {
		if record != nil && c.parent(record) == parent {
			list = append(list, record)
		}
	}
	return list, nil
}

func (c children[V]) absorb(changes map[model.ID]*V) {
	for parent, records := range c.loaded {
		for id, record := range changes {
			if record == nil || c.parent(record) == parent {
				setOrDelete(records, id, record)
			}
		}
	}
}

// History names the commands that undo and redo would act on. Either is empty if there is none.
func (t *Table) History() (undo, redo string, err error) {
	if undo, err = t.file.NextStep(storage.Back); err == nil {
		redo, err = t.file.NextStep(storage.Forward)
	}
	return undo, redo, err
}
