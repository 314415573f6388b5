package d20

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) repertoire() rules.Repertoire {
	return rules.Repertoire{Roles: s.Offer(), Trades: s.Trades(), Levels: s.Levels, Species: book.SpeciesAndDroid(s.Species...), AnySpecies: true}
}

// extraStatPoints are the stat points that an NPC of each threat has, next to a player character of its level.
var extraStatPoints = [...]int{-5, -2, 1}

func (s *set) generate(c *model.Character, recipe rules.Recipe) {
	role, p := s.Outfit(c, recipe), s.OfCharacter(c)
	book.Purse(c, recipe)
	c.Choose(keyLevel, model.Number(recipe.Level))
	if s.species[recipe.Species] != nil {
		c.Choose(keySpecies, model.Text(recipe.Species))
	}
	if s.IsTrade(recipe) {
		s.buildCivilian(c, role, recipe)
		return
	}
	points := s.house.Int(houseStatPoints) - len(stats)*s.lowestStat()
	if p.isPC() {
		c.Choose(book.KeyXP, model.Number(xpFor(recipe.Level)))
	} else {
		points += extraStatPoints[recipe.Threat]
	}
	for _, stat := range stats {
		c.Choose(stat.key, model.Number(s.lowestStat()))
	}
	order, room := book.Jostle(recipe.Build, role.Stats), s.highestStat()-s.lowestStat()
	lead := max(0, min(1, points, room)) // keeps the role's own stat ahead of the others
	book.Spread(recipe.Build, c, order[:1], lead, lead)
	book.Spread(recipe.Build, c, order, points-lead, room-lead)
	book.Spread(recipe.Build, c, order, recipe.Level-1, min((recipe.Level+1)/3, maxStat-s.highestStat()))

	s.OfCharacter(c).learnWishes(role, recipe)
	if recipe.Threat == rules.Minion && !p.isPC() {
		c.Choose(keyMaxHP, model.Number(max(1, s.OfCharacter(c).maxHP.Value()/2)))
	}
	if recipe.Side == rules.DarkSide {
		c.Choose(book.KeyDarkSide, book.Taint(c, 1+recipe.Level))
	}
}

// buildCivilian is good at one thing and fair at another, with half the hit points.
func (s *set) buildCivilian(c *model.Character, trade *book.Role, recipe rules.Recipe) {
	c.Choose(book.KeyJob, model.Text(trade.Name))
	if recipe.Species != book.Droid {
		c.Choose(keySpecies, model.Text(recipe.Species))
	} else {
		c.Choose(book.KeyJob, model.Text(trade.Name+" droid"))
	}
	for i, score := range []int{4 + recipe.Build.IntN(2) + recipe.Level/4, 3, 1 + recipe.Build.IntN(2), 1} {
		c.Choose(trade.Stats[i], model.Number(score))
	}
	c.Choose(keyMaxHP, model.Number(max(1, s.OfCharacter(c).maxHP.Value()/2)))
}

// learnWishes spends the picks. A Force user who is left without a power has one as a gift.
func (p profile) learnWishes(role *book.Role, recipe rules.Recipe) {
	wishes := role.Wishes(recipe)
	for _, name := range wishes {
		if p.picks().left() > 0 && p.qualifies(p.powers[name]) {
			book.Learn(p.c, name)
		}
	}
	power := func(name string) bool { return !p.powers[name].Talent }
	if role.Force && !slices.ContainsFunc(p.c.Learned, func(l model.Learned) bool { return power(l.Name) }) {
		gift := wishes[slices.IndexFunc(wishes, power)]
		p.c.Choose(giftKey(gift), model.Switch(true))
		book.Learn(p.c, gift)
	}
}

func (s *set) levelOf(c *model.Character) int { return s.OfCharacter(c).level() }

// rescale keeps the hit points of each level, and deals each level's stat point to the three best stats in turn, or takes it from them.
func (s *set) rescale(c *model.Character, level int) {
	const favoured = 3
	p := s.OfCharacter(c)
	was, best := p.level(), slices.Clone(stats)
	slices.SortStableFunc(best, func(a, b stat) int { return p.baseScore(b) - p.baseScore(a) })
	for i := range max(level-was, was-level) {
		stat := best[i%favoured]
		c.Choose(stat.key, model.Number(min(maxStat, max(0, s.OfCharacter(c).baseScore(stat)+cmp.Compare(level, was)))))
	}
	if c.Choices.Has(keyAttack) {
		c.Choose(keyAttack, model.Number(c.Choices.Int(keyAttack)+(level-was)/favoured))
	}
	book.Scale(c, keyMaxHP, was, level, maxHealth)
	c.Choose(keyLevel, model.Number(level))
}
