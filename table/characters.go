package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Details are the parts of a character that no rule set reads. Those that are nil stay as they are.
type Details struct {
	Name, Notes, Secrets, Alias *string
	Tags                        *[]string
	// Emblem is empty for the usual one.
	Emblem *model.Emblem
	// Manner is empty for that of their side.
	Manner *model.Manner
	// Untracked is only for a paper sheet, and implies one.
	Paper, Untracked *bool
	// Ours is only for a vehicle.
	Ours *bool
}

func (d *draft) applyDetails(c *model.Character, details Details) (changed []string, err error) {
	if details.Name != nil {
		if err := d.giveName(c, *details.Name); err != nil {
			return nil, err
		}
		changed = append(changed, "name")
	}
	if details.Tags != nil {
		changed = append(changed, "tags")
		if c.Tags, err = cleanTags(*details.Tags); err != nil {
			return nil, err
		}
	}
	if details.Alias != nil {
		if changed, c.Alias = append(changed, "alias"), ""; strings.TrimSpace(*details.Alias) != "" {
			if c.Alias, err = cleanText("an alias", *details.Alias); err != nil {
				return nil, err
			}
		}
	}
	if details.Emblem != nil {
		changed, c.Emblem = append(changed, "emblem"), *details.Emblem
	}
	if details.Manner != nil {
		changed, c.Manner = append(changed, "manner"), *details.Manner
	}
	if details.Paper != nil {
		changed, c.Paper, c.Untracked = append(changed, "paper sheet"), *details.Paper, c.Untracked && *details.Paper
	}
	if details.Untracked != nil {
		changed, c.Paper, c.Untracked = append(changed, "health tracking"), c.Paper || *details.Untracked, *details.Untracked
	}
	if details.Ours != nil {
		changed, c.Ours = append(changed, "owner"), *details.Ours && c.Vehicle
	}
	if c.Vehicle && c.Paper {
		return nil, fmt.Errorf("%s is a vehicle, and has no paper sheet", c.Name)
	}
	if details.Notes != nil {
		changed, c.Notes = append(changed, "notes"), *details.Notes
	}
	if details.Secrets != nil {
		changed, c.Secrets = append(changed, "GM notes"), *details.Secrets
	}
	return changed, errors.Join(checkNote(c.Notes), checkNote(c.Secrets), checkEmblem(c.Emblem), checkManner(c.Manner))
}

func (d *draft) giveName(c *model.Character, name string) (err error) {
	was := c.Name
	if c.Name, err = d.freeName(name, c.ID); err != nil {
		return err
	}
	if c.Kind == model.NPC && was != "" && was != c.Name && !slices.Contains(c.FormerNames, was) {
		const kept = 10
		c.FormerNames = append([]string{was}, c.FormerNames[:min(kept-1, len(c.FormerNames))]...)
	}
	return d.followMaker(c, was)
}

// nameTaken reports whether anyone but self has the name, in the roster or in the open scene.
func (d *draft) nameTaken(name string, self model.ID) bool {
	if at, found := d.table.placeInRoster(name); found && d.table.roster[at].ID != self {
		return true
	}
	name = match.Fold(name)
	for id, c := range d.rows.Characters { // made earlier in the same step
		if c != nil && id != self && match.Fold(c.Name) == name {
			return true
		}
	}
	f, err := d.fightIn(d.open())
	return err == nil && slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return who.ID != self && match.Fold(who.Name) == name })
}

func (d *draft) freeName(name string, self model.ID) (string, error) {
	name, err := cleanName("a name", name)
	if err == nil && d.nameTaken(name, self) {
		err = fmt.Errorf("there is already a character called %s", name)
	}
	return name, err
}

// numbered returns the first of "Name (2)", "Name (3)" and so on that is not taken.
func numbered(name string, taken func(string) bool) string {
	for n := 2; ; n++ {
		if free := fmt.Sprintf("%.90s (%d)", name, n); !taken(free) {
			return free
		}
	}
}

// NewCharacter adds a character to the roster, from choices or from a stock antagonist.
type NewCharacter struct {
	Name string
	Kind model.Kind
	// Vehicle is implied by the Stock of one.
	Vehicle bool
	Stock   string
	Choices model.Values
	Details Details
}

func (c NewCharacter) apply(d *draft) error {
	who := &rules.Figure{Character: &model.Character{ID: model.NewID(), Kind: c.Kind}}
	if who.Vehicle = c.Vehicle || listed(d.table.rules.Catalog(rules.StockVehicles), c.Stock); who.Vehicle {
		if err := cmp.Or(d.table.Vehicles().Check(), checkVehicle(who.Character)); err != nil {
			return err
		}
	}
	c.Details.Name = &c.Name
	if _, err := d.applyDetails(who.Character, c.Details); err != nil {
		return err
	}
	d.Label, d.Created = "New "+who.Name, who.ID
	return d.playIn("", func(f *fight.Fight) error {
		f.Bystanders = append(f.Bystanders, who)
		return f.Resolve(fight.About(who, model.EditEntry, "is created"), func(r *rules.Resolution) {
			if c.Stock == "" {
				if who.Paper { // the rule sets take final numbers from an NPC
					who.Kind = model.NPC
				}
				f.Rules.Create(r, who, c.Choices)
				r.Edit(who).Kind = c.Kind
				return
			}
			notes := who.Notes
			f.Rules.Stock(r, who, c.Stock, false)
			f.Rules.Assign(r, who, c.Choices)
			who.Notes = cmp.Or(notes, who.Notes)
		})
	})
}

// Edit changes a character's choices, state or details.
type Edit struct {
	ID     model.ID
	Values model.Values
	// Unset are the keys of optional choices to take back.
	Unset   []string
	Details Details
}

func (c Edit) apply(d *draft) error {
	was, now := "", ""
	err := d.edit(c.ID, func(r *rules.Resolution, who *rules.Figure) (string, error) {
		if who.Kind != model.PC { // a sheet that is changed may no longer tell it
			who.Origin = d.table.Emblems().Origin(who.Character)
		}
		before := who.Name
		changed, err := d.applyDetails(who.Character, c.Details)
		if who.Kind == model.PC && who.Name != before {
			was, now = before, who.Name
		}
		for _, key := range c.Unset {
			delete(who.Choices, key)
			changed = append(changed, key)
		}
		d.table.rules.Assign(r, who, c.Values)
		for _, field := range d.table.rules.FieldsOf(who.Character) {
			if value, ok := c.Values[field.Key]; ok {
				changed = append(changed, field.Label+" "+field.Format(value))
			}
		}
		d.Label = "Edit " + who.Name
		if len(changed) == 1 {
			d.Label = who.Name + ": " + changed[0]
		}
		return "is changed: " + strings.Join(changed, ", "), err
	})
	if was != "" {
		d.followMakerOnMaps(was, now)
	}
	return err
}

// Duplicate adds a fresh, unhurt twin of a character to the roster. Without a name, it is numbered.
type Duplicate struct {
	ID   model.ID
	Name string
}

func (c Duplicate) apply(d *draft) error {
	original, err := d.character(c.ID)
	if err != nil {
		return err
	}
	twin := fresh(original)
	if twin.Kind == model.Copy {
		twin.Kind = model.NPC
	}
	c.Name = cmp.Or(c.Name, numbered(original.Name, func(name string) bool { return d.nameTaken(name, "") }))
	if twin.Name, err = d.freeName(c.Name, ""); err != nil {
		return err
	}
	twin.RenameMaker(original.Name, twin.Name)
	d.rows.Characters[twin.ID] = twin
	d.Label, d.Created = "Duplicate "+original.Name, twin.ID
	d.say(model.EditEntry, twin.Name, "is created from "+original.Name)
	return nil
}

func fresh(original *model.Character) *model.Character {
	twin := original.Fresh()
	twin.ID, twin.Awards, twin.Presence, twin.FormerNames = model.NewID(), nil, model.Usual, nil
	twin.Aboard = model.Berth{}
	return twin
}

// Delete removes a character from the roster and from every scene.
type Delete struct{ ID model.ID }

func (c Delete) apply(d *draft) error {
	doomed, err := d.character(c.ID)
	if err != nil {
		return err
	}
	seats, err := d.table.file.Appearances(c.ID)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		if err := d.playIn(seat.Scene, func(f *fight.Fight) error { return f.Forget(c.ID) }); err != nil {
			return err
		}
	}
	d.rows.Characters[c.ID] = nil
	d.discharge(c.ID)
	d.Label = "Delete " + doomed.Name
	d.say(model.EditEntry, doomed.Name, "is deleted")
	return nil
}

// LevelUp takes a character to the next level.
type LevelUp struct {
	ID      model.ID
	Choices model.Values
}

// NextLevel describes a character's next level. Its title is empty if there is none.
func (q Characters) NextLevel(c *model.Character) rules.Form {
	return q.table.rules.NextLevel(c)
}

func (c LevelUp) apply(d *draft) error {
	err := d.edit(c.ID, func(r *rules.Resolution, who *rules.Figure) (string, error) {
		next := d.table.Characters().NextLevel(who.Character)
		if next.Title == "" {
			return "", fmt.Errorf("%s has no level to gain", who.Name)
		}
		d.Label = "Level up " + who.Name
		d.table.rules.LevelUp(r, who, rules.WithDefaults(next.Fields, c.Choices))
		return "reaches " + strings.ToLower(next.Title), nil
	})
	if err == nil && len(d.Log) > 0 {
		d.Log[len(d.Log)-1].Kind = model.StoryEntry
	}
	return err
}

// Field returns the rule set's field for a key, or the zero Field.
func (q Characters) Field(key string) rules.Field {
	field, _ := lists.Find(q.table.rules.Fields(), func(f rules.Field) bool { return f.Key == key })
	return field
}

// Stock returns a stock antagonist to look at. It is not part of the campaign.
func (q Characters) Stock(name string) *model.Character {
	who := &rules.Figure{Character: &model.Character{Name: name, Kind: model.NPC}}
	q.table.rules.Stock(rules.NewResolution(&rules.Situation{}, steadyDice(), rules.Choices{}), who, name, false)
	return who.Character
}

// After returns a character as a command would leave them, and changes nothing.
func (q Characters) After(command Command, id model.ID) (*model.Character, error) {
	d := q.table.scratchDraft()
	if err := command.apply(d); err != nil {
		return nil, err
	}
	return d.character(id)
}

// Blank returns a player character for whom nothing has been chosen. It is not part of the campaign.
func (q Characters) Blank() *model.Character {
	who := &rules.Figure{Character: &model.Character{Kind: model.PC}}
	q.table.rules.Create(rules.NewResolution(&rules.Situation{}, steadyDice(), rules.Choices{}), who, model.Values{})
	return who.Character
}
