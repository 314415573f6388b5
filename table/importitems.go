package table

import (
	"maps"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
)

// OnClash is what an import does with one thing.
type OnClash string

// The choices. All but Skip simply add what does not clash.
const (
	// Refuse has the import refused if the name is taken.
	Refuse OnClash = ""
	// KeepBoth numbers the newcomer. Of a house rule or custom content there can be only one, and the campaign's stays.
	KeepBoth OnClash = "keep-both"
	Skip     OnClash = "skip"
	Replace  OnClash = "replace"
)

// ImportItem is one thing that an import would add. Exactly one of the pointers from Rule to Log is set.
type ImportItem struct {
	Name      string
	Rule      *rules.Setting
	Custom    *model.Custom
	Character *model.Character
	Stash     *model.Goods
	Scene     *model.Prepared
	Warband   *model.Warband
	Map       *model.ExportedMap
	Page      *model.BundledPage
	Handout   *model.BundledHandout
	Clock     *model.Clock
	Log       *ImportedLog
	// Partial is set for a character whose format holds only part of one. Replacing keeps the rest.
	Partial *model.PartialSheet
	// StaysPC is set if a player character has the name, and nothing says what kind the newcomer is.
	StaysPC bool
	// Clash is set when the campaign, or an earlier item, has something else of the name.
	Clash   bool
	OnClash OnClash
}

// Kind says what is arriving: "NPC", or "custom weapon".
func (a ImportItem) Kind() string {
	switch {
	case a.Rule != nil:
		return "house rule"
	case a.Custom != nil:
		return "custom " + a.Custom.Kind
	case a.Stash != nil:
		return "gear and credits"
	case a.Scene != nil:
		return "scene"
	case a.Warband != nil:
		return "warband"
	case a.Map != nil:
		return "map"
	case a.Page != nil:
		return "page"
	case a.Handout != nil:
		return "handout"
	case a.Clock != nil:
		return "clock"
	case a.Log != nil:
		return narrate.Count(len(a.Log.Lines), "line")
	case a.CharacterKind() == model.PC:
		return "player character"
	default:
		return "NPC"
	}
}

// CharacterKind is what the arriving character will be.
func (a ImportItem) CharacterKind() model.Kind {
	if a.StaysPC && a.OnClash == Replace {
		return model.PC
	}
	return a.Character.Kind
}

// SetCharacterKind overrules the input.
func (a *ImportItem) SetCharacterKind(kind model.Kind) { a.Character.Kind, a.StaysPC = kind, false }

// Items lists what a bundle holds, less the house rules, custom content, maps, pages and handouts that the campaign has already.
// Its log is left to LogItem.
func (q Bundles) Items(b *model.Bundle) (items []ImportItem, err error) {
	for _, rule := range q.table.rules.About().HouseRules {
		now, changed := q.table.campaign.House[rule.Key]
		if !changed {
			now = rule.Default
		}
		if value, given := b.House[rule.Key]; given && value != now {
			items = append(items, ImportItem{Name: rule.Label, Rule: &rules.Setting{Field: rule.Field, Value: value}, Clash: changed})
		}
	}
	customs := slices.Clone(q.table.campaign.Customs)
	for _, custom := range b.Customs {
		at := slices.IndexFunc(customs, func(other model.Custom) bool { return match.Same(other.Name, custom.Name) })
		if at < 0 || customs[at].Kind != custom.Kind || !maps.Equal(customs[at].Values, custom.Values) {
			items, customs = append(items, ImportItem{Name: custom.Name, Custom: &custom, Clash: at >= 0}), append(customs, custom)
		}
	}
	characters, scenes, err := q.table.nameIndexes()
	if err != nil {
		return nil, err
	}
	for _, c := range b.Characters {
		items = append(items, ImportItem{Name: c.Name, Character: c, Clash: characters.find(c.Name) != ""})
		characters.enter(c.Name, model.NewID())
	}
	for _, scene := range b.Scenes {
		items = append(items, ImportItem{Name: scene.Name, Scene: &scene, Clash: scenes.find(scene.Name) != ""})
		scenes.enter(scene.Name, model.NewID())
	}
	for _, exported := range b.Maps {
		same, err := q.table.newDraft(q.table.dice).sameMap(exported.Map, exported.Marks)
		if err != nil {
			return nil, err
		}
		if same == "" {
			items = append(items, ImportItem{Name: exported.Name, Map: &exported})
		}
	}
	return slices.Concat(items, q.table.stashItem(b.Stash), q.table.warbandItems(b.Warbands), q.table.pageItems(b.Pages), q.table.handoutItems(b.Handouts), q.table.clockItems(b.Clocks)), nil
}

// nameIndex finds records by name, quickly enough for an import of thousands.
type nameIndex map[string]model.ID

func (r nameIndex) find(name string) model.ID      { return r[match.Fold(name)] }
func (r nameIndex) enter(name string, id model.ID) { r[match.Fold(name)] = id }

func (t *Table) nameIndexes() (characters, scenes nameIndex, err error) {
	characters, scenes = nameIndex{}, nameIndex{}
	cast, err := t.Roster().Cast()
	for _, listing := range cast {
		if listing.Kind != model.Copy || characters.find(listing.Name) == "" { // a name can be given while a copy's scene is not open
			characters.enter(listing.Name, listing.ID)
		}
	}
	for _, scene := range t.scenes {
		scenes.enter(scene.Name, scene.ID)
	}
	return characters, scenes, err
}
