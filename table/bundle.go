package table

import (
	"errors"
	"maps"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/storage"
)

// Selection is the part of a campaign to export.
type Selection struct {
	Characters, Scenes, Warbands []model.ID
	// Rules adds the house rules and all custom content.
	Rules bool
	// Stash adds what the party holds in common.
	Stash bool
	// Maps adds every map that the scenes do not bring, and Pages every page and handout.
	Maps, Pages bool
	// Clocks adds the campaign's. A scene brings its own.
	Clocks bool
	// Log adds the log: that of one game night, or all of it if Night is 0.
	Log   bool
	Night int
}

// Everything selects all that the campaign holds.
func (q Bundles) Everything() Selection {
	return Selection{
		Characters: lists.Map(q.table.roster, func(l model.Listing) model.ID { return l.ID }),
		Scenes:     lists.Map(q.table.Scenes().All(), func(e *model.Scene) model.ID { return e.ID }),
		Warbands:   lists.Map(q.table.campaign.Warbands, func(w model.Warband) model.ID { return w.ID }),
		Rules:      true, Stash: true, Maps: true, Pages: true, Clocks: true, Log: true,
	}
}

// Make copies out a selection with all that it needs: those who are in its scenes and warbands, their portraits,
// the scenes' maps, and the custom content that they use.
func (q Bundles) Make(selection Selection) (*model.Bundle, error) {
	b := &model.Bundle{Rules: q.table.campaign.Rules, Pictures: map[model.Picture][]byte{}}
	recruits, err := q.table.bundleWarbands(b, selection.Warbands)
	if err != nil {
		return nil, err
	}
	ids := slices.Concat(selection.Characters, recruits)
	for _, id := range q.table.inPlayOrder(selection.Scenes) {
		prepared, members, err := q.table.prepared(id)
		if err != nil {
			return nil, err
		}
		b.Scenes, ids = append(b.Scenes, prepared), append(ids, members...)
	}
	names := map[model.ID]string{}
	for _, id := range ids {
		c, err := q.table.Character(id)
		if err != nil {
			return nil, err
		}
		if _, taken := names[id]; !taken {
			if c = c.Clone(); c.Kind == model.Copy {
				c.Kind = model.NPC
			}
			names[id], b.Characters = c.Name, append(b.Characters, c)
		}
	}
	referByName(b, names)
	if selection.Stash {
		b.Stash = q.table.Characters().Goods(q.table.Stash().Clone())
	}
	if b.Customs = usedBy(append(b.Cast(), unheldGear(b)), q.table.campaign.Customs); selection.Rules {
		b.House, b.Customs = maps.Clone(q.table.campaign.House), slices.Clone(q.table.campaign.Customs)
	}
	b.RemovedGear = q.table.missingGear(q.table.campaign.RemovedGear, b.Cast()...)
	if selection.Pages {
		q.table.bundleHandouts(b)
		b.Pages = lists.Map(q.table.Pages().All(), q.table.bundledPage)
	}
	if selection.Clocks {
		b.Clocks = slices.Clone(q.table.campaign.Clocks)
	}
	if selection.Maps {
		if err := q.table.bundleOtherMaps(b, selection.Scenes); err != nil {
			return nil, err
		}
	}
	if selection.Log {
		if err := q.table.bundleLog(b, selection.Night); err != nil {
			return nil, err
		}
	}
	return b, q.table.bundlePictures(b)
}

// referByName puts names in place of the IDs of a bundle's characters.
func referByName(b *model.Bundle, names map[model.ID]string) {
	name := func(id model.ID) model.ID { return model.ID(names[id]) }
	for _, c := range b.Cast() {
		c.ID = ""
		repoint(c, name)
	}
	for i, scene := range b.Scenes {
		b.Scenes[i].Chase.Starts = repointStarts(scene.Chase.Starts, name)
	}
}

// unheldGear returns someone who has all that is in a bundle's stash, or lies on its maps.
func unheldGear(b *model.Bundle) *model.Character {
	heap := &model.Character{Gear: slices.Clone(b.Stash.Gear)}
	for _, chart := range b.Charts() {
		heap.Gear = append(heap.Gear, itemsOf(chart.Gear)...)
	}
	return heap
}

func (t *Table) bundlePictures(b *model.Bundle) (err error) {
	names := lists.Map(b.Cast(), func(c *model.Character) model.Picture { return c.Portrait })
	for _, scene := range b.Scenes {
		names = append(names, scene.Picture)
	}
	for _, handout := range b.Handouts {
		names = append(names, handout.Picture)
	}
	for _, page := range b.Pages {
		names = slices.AppendSeq(names, maps.Values(page.Pictures))
	}
	for _, exported := range b.Charts() {
		names = append(names, exported.Picture)
	}
	for _, name := range names {
		if name == "" || b.Pictures[name] != nil {
			continue
		}
		if b.Pictures[name], err = t.Picture(name); err != nil {
			return err
		}
	}
	return nil
}

// inPlayOrder sorts some scenes. One that is no longer in the campaign comes first.
func (t *Table) inPlayOrder(scenes []model.ID) []model.ID {
	place := map[model.ID]int{}
	for i, scene := range t.Scenes().All() {
		place[scene.ID] = i + 1
	}
	return slices.SortedFunc(slices.Values(scenes), func(a, b model.ID) int { return place[a] - place[b] })
}

// prepared also returns the characters of the roster that the lineup names.
func (t *Table) prepared(id model.ID) (prepared model.Prepared, members []model.ID, err error) {
	if t.scenes[id] == nil {
		return prepared, nil, errNoScene
	}
	d := t.newDraft(t.dice)
	f, err := d.fightIn(id)
	if err != nil {
		return prepared, nil, err
	}
	prepared = model.Prepared{
		Name: f.Scene.Name, Notes: f.Scene.Notes, Title: f.Scene.Title, Text: f.Scene.Text, Picture: f.Scene.Picture, NoParty: asPrepared(&f.Scene).PartyChosen,
		Rest: f.Scene.Rest, Staging: f.Scene.Staging, Forces: f.Scene.Forces, Chase: f.Scene.Chase, Clocks: bundledClocks(&f.Scene),
	}
	if prepared.Map, err = d.exportMap(&f.Scene); err != nil {
		return prepared, nil, err
	}
	for _, contingent := range placedLineup(f) {
		// One who has left the fight has no token, and still has a place in the lineup.
		tokens := make([]model.Token, contingent.Count)
		copy(tokens, contingent.Tokens)
		contingent.Tokens = nil
		if prepared.Map != nil && slices.ContainsFunc(tokens, func(t model.Token) bool { return t.Placed }) {
			contingent.Tokens = tokens
		}
		if contingent.Copy != nil {
			contingent.Copy = contingent.Copy.Clone()
		} else {
			member, err := t.Character(contingent.Character)
			if errors.Is(err, storage.ErrNoCharacter) {
				continue
			}
			if err != nil {
				return prepared, nil, err
			}
			members, contingent.Character = append(members, member.ID), model.ID(member.Name)
			prepared.NoParty = prepared.NoParty && member.Kind != model.PC
		}
		prepared.Lineup = append(prepared.Lineup, contingent)
	}
	return prepared, members, nil
}

// repoint frees a character's effects from the fight that timed them, and changes whom they and their berth concern.
// An effect ends if to has nobody for it.
func repoint(c *model.Character, to func(model.ID) model.ID) {
	if c.Aboard.Vehicle != "" {
		if c.Aboard.Vehicle = to(c.Aboard.Vehicle); c.Aboard.Vehicle == "" {
			c.Aboard = model.Berth{}
		}
	}
	var kept []model.Effect
	for _, effect := range c.Effects {
		if effect.Anchor = ""; effect.About != "" {
			if effect.About = to(effect.About); effect.About == "" {
				continue
			}
		}
		kept = append(kept, effect)
	}
	c.Effects = kept
}

// repointStarts is repoint for where a chase's vehicles begin.
func repointStarts(starts map[model.ID]int, to func(model.ID) model.ID) map[model.ID]int {
	moved := map[model.ID]int{}
	for vehicle, position := range starts {
		moved[to(vehicle)] = position
	}
	if delete(moved, ""); len(moved) == 0 {
		return nil
	}
	return moved
}

// usedBy returns the customs that the characters name, and those that these name in turn.
func usedBy(cast []*model.Character, customs []model.Custom) []model.Custom {
	named := map[string]bool{}
	note := func(values model.Values) {
		for _, value := range values {
			named[value.Text] = true
		}
	}
	for _, c := range cast {
		note(c.Choices)
		for _, item := range c.Gear {
			named[item.Name] = true
		}
		for _, stack := range c.Stacks() {
			for _, part := range stack.Saber.Parts {
				named[part] = true
			}
		}
		for _, learned := range c.Learned {
			named[learned.Name] = true
		}
		for _, effect := range c.Effects {
			named[effect.Name] = true
		}
	}
	for known := -1; known != len(named); {
		known = len(named)
		for _, custom := range customs {
			if named[custom.Name] {
				note(custom.Values)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(customs), func(custom model.Custom) bool { return !named[custom.Name] })
}
