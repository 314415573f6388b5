package table

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

// Import adds what Table.Arrivals listed, as the fates say. Its Result.Lines tell what became of each.
type Import struct {
	Arrivals []Arrival
	Pictures map[model.Picture][]byte
	Maps     []AddMap
	// RemovedGear is that of the campaign that the characters come from.
	RemovedGear []string
}

// admission is an import under way.
type admission struct {
	*draft
	pictures                      map[model.Picture][]byte
	characters, encounters, pages register
	// became holds who each imported character is in the campaign, by the name that they came under.
	became register
	// numbers holds the last number given to each name.
	numbers map[string]int
	added   []string
	// arrived holds the imported characters, and whether their effects still refer to others by name.
	arrived map[model.ID]bool
	// replaced holds the campaign's characters who are replaced, as they were.
	replaced map[model.ID]*model.Character
	// startsLog is set if an imported log is all the log that there is.
	startsLog bool
}

func (c Import) apply(d *draft) (err error) {
	a := &admission{
		draft: d, pictures: c.Pictures, pages: d.table.pageRegister(),
		became: register{}, numbers: map[string]int{}, arrived: map[model.ID]bool{}, replaced: map[model.ID]*model.Character{},
	}
	if a.characters, a.encounters, err = d.table.register(); err != nil {
		return err
	}
	logged := len(d.Log)
	for _, arrival := range c.Arrivals {
		if err := a.admit(arrival); err != nil {
			return fmt.Errorf("%s (%s): %w", arrival.Name, arrival.Kind(), err)
		}
	}
	for _, add := range c.Maps {
		if _, err := a.admitMap(add); err != nil {
			return fmt.Errorf("%s (map): %w", add.Map.Name, err)
		}
	}
	for id, byName := range a.arrived {
		if byName {
			repoint(d.rows.Characters[id], a.characterCalled)
		}
	}
	a.admitRemovedGear(c.RemovedGear)
	if d.Log = d.Log[:logged]; len(a.added) == 0 {
		return nil
	}
	what := a.added[0]
	if len(a.added) > 1 {
		what += " and " + narrate.Count(len(a.added)-1, "other")
	}
	if d.Label = "Import " + what; a.startsLog { // its lines keep their numbers, from 1
		return nil
	}
	line := model.Entry{Kind: model.EditEntry, Subject: importSubject, Text: importText + what}
	line.Traces, err = a.replacements()
	d.Log = append(d.Log, line)
	return err
}

// admitRemovedGear has the newcomers' sheets go on listing as a problem the gear that their own rules had lost.
func (a *admission) admitRemovedGear(names []string) {
	arrived := slices.DeleteFunc(slices.Collect(maps.Values(a.rows.Characters)), func(c *model.Character) bool { return c == nil })
	for _, name := range a.table.missingGear(names, arrived...) {
		if !slices.Contains(a.campaign().RemovedGear, name) {
			campaign := a.editCampaign()
			campaign.RemovedGear = append(campaign.RemovedGear, name)
		}
	}
}

func (a *admission) admit(arrival Arrival) (err error) {
	if only := arrival.Rule != nil || arrival.Custom != nil; only && arrival.Clash && arrival.Fate == KeepBoth {
		arrival.Fate = Skip
	} else if only && arrival.Clash && arrival.Fate == Unsettled {
		return errors.New("the campaign has its own")
	}
	name := arrival.Name
	switch {
	case arrival.Fate == Skip:
		a.Lines = append(a.Lines, fmt.Sprintf("Skipped %s (%s)", name, arrival.Kind()))
		return nil
	case arrival.Rule != nil:
		err = SetHouseRules{model.Values{arrival.Rule.Key: arrival.Rule.Value}}.apply(a.draft)
	case arrival.Custom != nil:
		err = SetCustom{Custom: *arrival.Custom}.apply(a.draft)
	case arrival.Character != nil:
		c := arrival.Character.Clone()
		c.Kind = arrival.CharacterKind()
		name, err = a.admitCharacter(c, arrival.Partial, arrival.Fate)
	case arrival.Map != nil:
		_, err = a.mapFor(arrival.Map, nil)
		return err
	case arrival.Page != nil:
		name, err = a.admitPage(*arrival.Page, arrival.Fate)
	case arrival.Log != nil:
		err = a.admitLog(arrival.Log)
	default:
		name, err = a.admitEncounter(*arrival.Encounter, arrival.Fate)
	}
	verb := "Added"
	if arrival.Clash && arrival.Fate == Replace {
		verb = "Replaced"
	}
	a.added, a.Lines = append(a.added, name), append(a.Lines, fmt.Sprintf("%s %s (%s)", verb, name, arrival.Kind()))
	return err
}

// place returns the name and the ID that a newcomer gets. One that replaces another takes its ID, and so its places.
func (a *admission) place(among register, name string, fate Fate) (string, model.ID, error) {
	switch id := among.find(name); {
	case id != "" && fate == Replace:
		return name, id, nil
	case id != "" && fate != KeepBoth:
		return "", "", errors.New("that name is taken")
	}
	free, id := name, model.NewID()
	for among.find(free) != "" {
		a.numbers[name] = max(2, a.numbers[name]+1)
		free = fmt.Sprintf("%.90s (%d)", name, a.numbers[name])
	}
	among.enter(free, id)
	return free, id, nil
}

func (a *admission) admitCharacter(c *model.Character, partial *model.PartialSheet, fate Fate) (name string, err error) {
	if err := CheckImported(c); err != nil {
		return "", err
	}
	if c.Kind == model.Copy {
		c.Kind = model.NPC
	}
	cameAs, replaces := c.Name, fate == Replace && a.characters.find(c.Name) != ""
	if c.Name, c.ID, err = a.place(a.characters, c.Name, fate); err != nil {
		return "", err
	}
	if old := a.table.characters[c.ID]; old != nil && old.Kind == model.Copy {
		return "", errors.New("a copy in the open fight has that name, and cannot be replaced")
	}
	a.keepPortrait(c)
	a.became.enter(cameAs, c.ID)
	byName := true
	if replaces {
		old, err := a.character(c.ID)
		if err != nil {
			return "", err
		}
		if _, again := a.arrived[c.ID]; !again {
			a.replaced[c.ID] = old
		}
		if partial != nil {
			c, byName = a.table.completed(c, *partial, old), a.arrived[c.ID]
		}
	}
	a.rows.Characters[c.ID], a.arrived[c.ID], a.Created = c, byName, c.ID
	return c.Name, nil
}

func (a *admission) keepPortrait(c *model.Character) {
	image := a.pictures[c.Portrait]
	if c.Portrait = ""; len(image) > 0 {
		c.Portrait = a.rows.AddPicture(image)
	}
}

// characterCalled finds whom a bundle means by a name: the one imported or, if they were skipped, the roster's own.
func (a *admission) characterCalled(name model.ID) model.ID {
	if id := a.became.find(string(name)); id != "" {
		return id
	}
	if at, found := a.table.placeInRoster(string(name)); found {
		return a.table.roster[at].ID
	}
	return ""
}

func (a *admission) admitEncounter(prepared model.Prepared, fate Fate) (name string, err error) {
	if name, err = cleanName("a fight's name", prepared.Name); err != nil {
		return "", err
	}
	name, id, err := a.place(a.encounters, name, fate)
	if err = errors.Join(err, checkNote(prepared.Notes)); err != nil {
		return "", err
	}
	encounter := &model.Encounter{ID: id, Name: name, Notes: prepared.Notes}
	if old := a.encounter(id); old != nil {
		encounter.Map, encounter.Shown = old.Map, old.Shown
		if err := a.playIn(id, func(f *fight.Fight) error { return a.disband(f, "is replaced") }); err != nil {
			return "", err
		}
	}
	if prepared.Map != nil {
		if err := a.admitChart(encounter, prepared.Map, prepared.Lineup); err != nil {
			return "", err
		}
	}
	a.rows.Encounters[id] = encounter
	var lineup []model.Contingent
	for _, contingent := range prepared.Lineup {
		if prepared.Map == nil {
			contingent.Tokens = nil
		}
		if contingent.Copy != nil {
			contingent.Copy = contingent.Copy.Clone()
			if err := CheckImported(contingent.Copy); err != nil {
				return "", err
			}
			a.keepPortrait(contingent.Copy)
		} else if contingent.Character = a.characterCalled(contingent.Character); contingent.Character == "" {
			continue
		}
		lineup = append(lineup, contingent)
	}
	return name, a.muster(id, lineup)
}

// joinsRoster reports whether this step has added someone of the name to the roster.
func (d *draft) joinsRoster(name string) bool {
	for _, c := range d.rows.Characters {
		if c != nil && c.Kind != model.Copy && match.Same(c.Name, name) {
			return true
		}
	}
	return false
}
