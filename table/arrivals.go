package table

import (
	"maps"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
)

// Fate is what an import does with one thing.
type Fate string

// The fates. All but Skip simply add what does not clash.
const (
	// Unsettled has the import refused if the name is taken.
	Unsettled Fate = ""
	// KeepBoth numbers the newcomer. Of a house rule or custom content there can be only one, and the campaign's stays.
	KeepBoth Fate = "keep-both"
	Skip     Fate = "skip"
	Replace  Fate = "replace"
)

// Arrival is one thing that an import would add. Exactly one of the pointers from Rule to Log is set.
type Arrival struct {
	Name      string
	Rule      *rules.Setting
	Custom    *model.Custom
	Character *model.Character
	Encounter *model.Prepared
	Map       *model.ExportedMap
	Page      *model.BundledPage
	Log       *ImportedLog
	// Partial is set for a character whose format holds only part of one. Replacing keeps the rest.
	Partial *model.PartialSheet
	// StaysPC is set if a player character has the name, and nothing says what kind the newcomer is.
	StaysPC bool
	// Clash is set when the campaign, or an earlier arrival, has something else of the name.
	Clash bool
	Fate  Fate
}

// Kind says what is arriving: "NPC", or "custom weapon".
func (a Arrival) Kind() string {
	switch {
	case a.Rule != nil:
		return "house rule"
	case a.Custom != nil:
		return "custom " + a.Custom.Kind
	case a.Encounter != nil:
		return "encounter"
	case a.Map != nil:
		return "map"
	case a.Page != nil:
		return "page"
	case a.Log != nil:
		return narrate.Count(len(a.Log.Lines), "line")
	case a.CharacterKind() == model.PC:
		return "player character"
	default:
		return "NPC"
	}
}

// CharacterKind is what the arriving character will be.
func (a Arrival) CharacterKind() model.Kind {
	if a.StaysPC && a.Fate == Replace {
		return model.PC
	}
	return a.Character.Kind
}

// SetCharacterKind overrules the input.
func (a *Arrival) SetCharacterKind(kind model.Kind) { a.Character.Kind, a.StaysPC = kind, false }

// Arrivals lists what a bundle holds, less the house rules, custom content, maps and pages that the campaign has already.
// Its log is left to LogArrival.
func (t *Table) Arrivals(b *model.Bundle) (arrivals []Arrival, err error) {
	for _, rule := range t.rules.About().HouseRules {
		now, changed := t.campaign.House[rule.Key]
		if !changed {
			now = rule.Default
		}
		if value, given := b.House[rule.Key]; given && value != now {
			arrivals = append(arrivals, Arrival{Name: rule.Label, Rule: &rules.Setting{Field: rule.Field, Value: value}, Clash: changed})
		}
	}
	customs := slices.Clone(t.campaign.Customs)
	for _, custom := range b.Customs {
		at := slices.IndexFunc(customs, func(other model.Custom) bool { return match.Same(other.Name, custom.Name) })
		if at < 0 || customs[at].Kind != custom.Kind || !maps.Equal(customs[at].Values, custom.Values) {
			arrivals, customs = append(arrivals, Arrival{Name: custom.Name, Custom: &custom, Clash: at >= 0}), append(customs, custom)
		}
	}
	characters, encounters, err := t.register()
	if err != nil {
		return nil, err
	}
	for _, c := range b.Characters {
		arrivals = append(arrivals, Arrival{Name: c.Name, Character: c, Clash: characters.find(c.Name) != ""})
		characters.enter(c.Name, model.NewID())
	}
	for _, encounter := range b.Encounters {
		arrivals = append(arrivals, Arrival{Name: encounter.Name, Encounter: &encounter, Clash: encounters.find(encounter.Name) != ""})
		encounters.enter(encounter.Name, model.NewID())
	}
	for _, chart := range b.Maps {
		same, err := t.newDraft(t.dice).sameMap(chart.Map, chart.Marks)
		if err != nil {
			return nil, err
		}
		if same == "" {
			arrivals = append(arrivals, Arrival{Name: chart.Name, Map: &chart})
		}
	}
	return append(arrivals, t.pageArrivals(b.Pages)...), nil
}

// register finds records by name, quickly enough for an import of thousands.
type register map[string]model.ID

func (r register) find(name string) model.ID      { return r[match.Fold(name)] }
func (r register) enter(name string, id model.ID) { r[match.Fold(name)] = id }

func (t *Table) register() (characters, encounters register, err error) {
	characters, encounters = register{}, register{}
	cast, err := t.Cast()
	for _, listing := range cast {
		characters.enter(listing.Name, listing.ID)
	}
	for _, encounter := range t.encounters {
		encounters.enter(encounter.Name, encounter.ID)
	}
	return characters, encounters, err
}
