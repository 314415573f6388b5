package table

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/narrate"
)

// Import adds what Table.Items listed, as the choices say. Its Result.Lines tell what became of each.
type Import struct {
	Items    []ImportItem
	Pictures map[model.Picture][]byte
	Maps     []AddMap
	// RemovedGear is that of the campaign that the characters come from.
	RemovedGear []string
}

var errOwnKept = errors.New("the campaign has its own")

// importer is an import under way.
type importer struct {
	*draft
	pictures                  map[model.Picture][]byte
	characters, scenes, pages nameIndex
	handouts, warbands        nameIndex
	clockNames                nameIndex
	// became holds who each imported character is in the campaign, by the name that they came under.
	became nameIndex
	// numbers holds the last number given to each name.
	numbers map[string]int
	added   []string
	// arrived holds the imported characters, and whether their effects still refer to others by name.
	arrived map[model.ID]bool
	// replaced holds the campaign's characters who are replaced, as they were.
	replaced map[model.ID]*model.Character
	// startsLog is set if an imported log is all the log that there is.
	startsLog bool
	// lastOrder is the place of the last scene.
	lastOrder int
}

func (c Import) apply(d *draft) (err error) {
	a := &importer{
		draft: d, pictures: c.Pictures, pages: d.table.pageNames(), handouts: d.table.handoutNames(), warbands: d.table.warbandNames(), lastOrder: d.nextOrder() - 1,
		clockNames: d.table.clockNames(), became: nameIndex{}, numbers: map[string]int{}, arrived: map[model.ID]bool{}, replaced: map[model.ID]*model.Character{},
	}
	if a.characters, a.scenes, err = d.table.nameIndexes(); err != nil {
		return err
	}
	logged := len(d.Log)
	for _, item := range c.Items {
		if err := a.importItem(item); err != nil {
			return fmt.Errorf("%s (%s): %w", item.Name, item.Kind(), err)
		}
	}
	for _, add := range c.Maps {
		if _, err := a.addMap(add); err != nil {
			return fmt.Errorf("%s (map): %w", add.Map.Name, err)
		}
	}
	for id, byName := range a.arrived {
		if byName {
			repoint(d.rows.Characters[id], a.characterCalled)
		}
	}
	a.importRemovedGear(c.RemovedGear)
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

// importRemovedGear has the newcomers' sheets go on listing as a problem the gear that their own rules had lost.
func (a *importer) importRemovedGear(names []string) {
	arrived := slices.DeleteFunc(slices.Collect(maps.Values(a.rows.Characters)), func(c *model.Character) bool { return c == nil })
	for _, name := range a.table.missingGear(names, arrived...) {
		if !slices.Contains(a.campaign().RemovedGear, name) {
			campaign := a.editCampaign()
			campaign.RemovedGear = append(campaign.RemovedGear, name)
		}
	}
}

func (a *importer) importItem(item ImportItem) (err error) {
	if single := item.Clash && (item.Rule != nil || item.Custom != nil); single && item.OnClash == KeepBoth {
		item.OnClash = Skip
	} else if single && item.OnClash == Refuse {
		return errOwnKept
	}
	name := item.Name
	switch {
	case item.OnClash == Skip:
		a.Lines = append(a.Lines, fmt.Sprintf("Skipped %s (%s)", name, item.Kind()))
		return nil
	case item.Rule != nil:
		err = SetHouseRules{model.Values{item.Rule.Key: item.Rule.Value}}.apply(a.draft)
	case item.Custom != nil:
		err = SetCustom{Custom: *item.Custom}.apply(a.draft)
	case item.Character != nil:
		c := item.Character.Clone()
		c.Kind = item.CharacterKind()
		name, err = a.importCharacter(c, item.Partial, item.OnClash)
	case item.Stash != nil:
		err = a.importStash(item)
	case item.Map != nil:
		_, err = a.mapFor(item.Map, nil)
		return err
	case item.Warband != nil:
		name, err = a.importWarband(*item.Warband, item.OnClash)
	case item.Page != nil:
		name, err = a.importPage(*item.Page, item.OnClash)
	case item.Handout != nil:
		name, err = a.importHandout(*item.Handout, item.OnClash)
	case item.Clock != nil:
		name, err = a.importClock(*item.Clock, item.OnClash)
	case item.Log != nil:
		err = a.importLog(item.Log)
	default:
		name, err = a.importScene(*item.Scene, item.OnClash)
	}
	verb := "Added"
	if item.Clash && item.OnClash == Replace {
		verb = "Replaced"
	}
	a.added, a.Lines = append(a.added, name), append(a.Lines, fmt.Sprintf("%s %s (%s)", verb, name, item.Kind()))
	return err
}

// place returns the name and the ID that a newcomer gets. One that replaces another takes its ID, and so its places.
func (a *importer) place(among nameIndex, name string, onClash OnClash) (string, model.ID, error) {
	switch id := among.find(name); {
	case id != "" && onClash == Replace:
		return name, id, nil
	case id != "" && onClash != KeepBoth:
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

func (a *importer) importCharacter(c *model.Character, partial *model.PartialSheet, onClash OnClash) (name string, err error) {
	if err := CheckImported(c); err != nil {
		return "", err
	}
	if c.Kind == model.Copy {
		c.Kind = model.NPC
	}
	cameAs, replaces := c.Name, onClash == Replace && a.characters.find(c.Name) != ""
	if c.Name, c.ID, err = a.place(a.characters, c.Name, onClash); err != nil {
		return "", err
	}
	if old := a.table.characters[c.ID]; old != nil && old.Kind == model.Copy {
		return "", errors.New("a copy in the open scene has that name, and cannot be replaced")
	}
	if c.Kind == model.NPC && c.Presence == model.Here && len(a.table.roster) > 0 { // or they would walk onto the player screen
		c.Presence = model.Usual
	}
	c.RenameMaker(cameAs, c.Name)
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
		if old.Presence == model.Here && c.Presence == model.Usual {
			c.Presence = model.Here
		}
		if partial != nil {
			c, byName = a.table.withKeptParts(c, *partial, old), a.arrived[c.ID]
		}
	}
	a.rows.Characters[c.ID], a.arrived[c.ID], a.Created = c, byName, c.ID
	return c.Name, nil
}

func (a *importer) keepPortrait(c *model.Character) {
	image := a.pictures[c.Portrait]
	if c.Portrait = ""; len(image) > 0 {
		c.Portrait = a.rows.AddPicture(image)
	}
}

// characterCalled finds whom a bundle means by a name: the one imported or, if they were skipped, the roster's own.
func (a *importer) characterCalled(name model.ID) model.ID {
	if id := a.became.find(string(name)); id != "" {
		return id
	}
	if at, found := a.table.placeInRoster(string(name)); found {
		return a.table.roster[at].ID
	}
	return ""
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
