package m20

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) repertoire() rules.Repertoire {
	offer := rules.Repertoire{Roles: s.Offer(), Trades: s.Trades(), Levels: s.Levels}
	for _, roles := range [][]rules.Role{offer.Roles, offer.Trades} {
		for i, role := range roles {
			roles[i].Living = !s.classes[role.Class].Droids
		}
	}
	for _, race := range s.Species {
		if !race.Custom {
			offer.Species = append(offer.Species, rules.Species{Option: race.Option(""), Droid: slices.Contains(race.Abilities, droid)})
		}
	}
	return offer
}

// lowestGenerated is where a generated stat starts.
const lowestGenerated = 8

// pointsAboveLowest are by threat. A minion's stats add up to those of an average 3d6.
var pointsAboveLowest = [...]int{8, 14, 20}

func (s *set) generate(c *model.Character, recipe rules.Recipe) {
	role := s.Outfit(c, recipe)
	book.Purse(c, recipe)
	c.Choose(keySpecies, model.Text(recipe.Species))
	c.Choose(keyClass, model.Text(role.Class))
	c.Choose(keyLevel, model.Number(recipe.Level))
	for _, stat := range stats {
		c.Choose(stat.key, model.Number(lowestGenerated))
	}
	lead := 2 // keeps the role's own stat ahead of the others
	if s.IsTrade(recipe) {
		lead = 4
		c.Choose(book.KeyJob, model.Text(role.Name))
	}
	book.Spread(recipe.Build, c, role.Stats[:1], lead, lead)
	book.Spread(recipe.Build, c, role.Stats, pointsAboveLowest[recipe.Threat]-lead, highestRoll-lowestGenerated-lead)
	var gains []string
	for _, key := range role.Stats[:2] {
		gains = append(gains, stats[slices.IndexFunc(stats, func(s stat) bool { return s.key == key })].gainKey)
	}
	book.Spread(recipe.Build, c, gains, s.OfCharacter(c).statPointsEarned(), maxLevel)

	rolls := 0
	for range recipe.Level {
		rolls += max(1+recipe.Build.IntN(6), 2+int(recipe.Threat))
	}
	c.Choose(keyHPRolls, model.Number(rolls))
	// A minion drops as fast as a stock antagonist, unless it has powers to pay for.
	if recipe.Threat == rules.Minion && c.Kind != model.PC && !role.Force {
		c.Choose(keyMaxHP, model.Number(rolls+recipe.Level))
	}
	wishes := role.Wishes(recipe)
	for _, name := range wishes[:min(len(wishes), 2+recipe.Level/2)] {
		book.Advance(c, name)
	}
	if recipe.Side == rules.DarkSide {
		c.Choose(book.KeyDarkSide, book.Taint(c, s.OfCharacter(c).score(mind).Value()))
	}
}

func (s *set) levelOf(c *model.Character) int { return s.OfCharacter(c).level() }

// rescale keeps the hit points of each level. A stat line's attack follows its hit dice, and a class gives back the stat points that it no longer has.
func (s *set) rescale(c *model.Character, level int) {
	was := s.levelOf(c)
	book.Scale(c, keyMaxHP, was, level, maxHealth)
	if c.Choices.Has(keyAttack) {
		c.Choose(keyAttack, model.Number(c.Choices.Int(keyAttack)+level-was))
	}
	if s.OfCharacter(c).antagonist() {
		c.Choose(keyHitDice, model.Number(level))
		return
	}
	c.Choose(keyLevel, model.Number(level))
	book.Scale(c, keyHPRolls, was, level, 6*level)
	for _, stat := range stats {
		if gained, excess := c.Choices.Int(stat.gainKey), -s.OfCharacter(c).statPointsLeft(); gained > 0 && excess > 0 {
			c.Choose(stat.gainKey, model.Number(max(0, gained-excess)))
		}
	}
}
