package table

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// KnownCast lists a selection's characters as the players know them: a player character whole, and of an NPC only the name that they go by.
// A scene gives those whom they have met in it. It also decides for any NPC in it whom the selection names.
func (q Bundles) KnownCast(selection Selection) (cast []*model.Character, err error) {
	d := q.table.newDraft(q.table.dice)
	if err := d.look(); err != nil { // a campaign from format 1 has yet to
		return nil, err
	}
	var met []*model.Character
	seated := map[model.ID]bool{}
	for _, id := range selection.Scenes {
		f, err := d.fightIn(id)
		if err != nil {
			return nil, err
		}
		for _, who := range f.Combatants() {
			if seated[who.ID] = true; f.Scene.Played && !who.Unknown() {
				met = append(met, asKnown(f, who))
			}
		}
	}
	open, err := d.fightIn(d.open())
	if err != nil {
		return nil, err
	}
	for _, id := range selection.Characters {
		c, err := d.character(id)
		if err != nil {
			return nil, err
		}
		who := &rules.Figure{Character: c}
		if c.Kind == model.Copy {
			who = cmp.Or(open.Figure(id), who)
		}
		if c.Kind == model.PC || !seated[id] {
			cast = append(cast, asKnown(open, who))
		}
	}
	// The order in which the GM added them is no business of the players'.
	slices.SortStableFunc(met, func(a, b *model.Character) int {
		return cmp.Or(cmp.Compare(b.Kind, a.Kind), strings.Compare(a.Name, b.Name))
	})
	listed := map[string]bool{}
	return slices.DeleteFunc(append(cast, met...), func(c *model.Character) bool {
		again := listed[c.Name]
		listed[c.Name] = true
		return again
	}), nil
}

func asKnown(f *fight.Fight, who *rules.Figure) *model.Character {
	if who.Kind == model.PC {
		return who.Character
	}
	return &model.Character{Kind: model.NPC, Name: f.PublicName(who)}
}
