package skirmish

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) repertoire() rules.Repertoire {
	return rules.Repertoire{Roles: s.Offer(), Levels: s.Levels, Species: book.SpeciesAndDroid(), AnySpecies: true}
}

// rankAt is a Jedi's rank at each level.
var rankAt = [...]string{1: "Padawan", "Padawan", "Knight", "Knight", "Master"}

func (s *set) generate(c *model.Character, recipe rules.Recipe) {
	role := s.Outfit(c, recipe)
	c.Choose(keyQuality, model.Number(usualQuality-(recipe.Level-1)/2))
	c.Choose(keyCombat, model.Number(1+recipe.Level*2/3+recipe.Build.IntN(2)))
	forms, specials := 0, int(recipe.Threat)
	if role.Force {
		c.Choose(keyRank, model.Text(rankAt[recipe.Level]))
		forms = s.ranks[rankAt[recipe.Level]].Forms
	}
	for _, name := range role.Wishes(recipe) {
		left := &specials
		if s.forms[name] != nil {
			left = &forms
		}
		if *left > 0 {
			book.Advance(c, name)
			*left--
		}
	}
	grant := func(applies bool, special string) {
		if applies && !c.Knows(special) {
			book.Advance(c, special)
		}
	}
	grant(role.Leader, leader)
	grant(recipe.Threat == rules.Boss, hero)
	grant(recipe.Side == rules.DarkSide, darkSider)
	grant(recipe.Species == book.Droid, artificial)
}
