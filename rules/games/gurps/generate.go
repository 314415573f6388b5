package gurps

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	pointsPerLevel = 25
	// forceEntry is about what Force Sensitivity, Force Use and a first path cost together.
	forceEntry = 20
	// bestAttribute and bestTraining, which is above the attribute, keep a generated character human.
	bestAttribute, bestTraining = 16, 6
)

func (s *set) repertoire() rules.Repertoire {
	return rules.Repertoire{Roles: s.Offer(), Trades: s.Trades(), Levels: s.Levels, Species: book.SpeciesAndDroid(), AnySpecies: true}
}

// pointBuyer spends character points. Each purchase is tried on the sheet, so that no cost is written twice.
type pointBuyer struct {
	character
	// limit is the most that the character may cost after a purchase.
	limit int
}

// buy keeps a change if it is within the limit and breaks no rule.
func (s pointBuyer) buy(change func()) bool {
	before := s.c.Clone()
	change()
	if s.points().Value() <= s.limit && len(s.problems()) == 0 {
		return true
	}
	*s.c = *before
	return false
}

func (s pointBuyer) raise(key string) bool {
	a := attributeCalled(key)
	return s.bought(a) < bestAttribute && s.buy(func() { s.c.Choose(key, model.Number(s.bought(a)+1)) })
}

// train buys a skill at its attribute, or its next level.
func (s pointBuyer) train(name string) bool {
	t := s.training(name)
	level := max(t.level+1, s.bought(t.base()))
	return level <= s.bought(t.base())+bestTraining && s.buy(func() { s.c.Choose(t.Key, model.Number(level)) })
}

// learn buys a trait or its next level, and with a path the Force Use that it needs.
func (s pointBuyer) learn(name string) bool {
	t := s.traits[name]
	return s.rank(name) < min(max(1, t.Ranks), maxPathLevel) && s.buy(func() {
		book.Advance(s.c, name)
		if use := s.training(forceUse); t.Step > 0 {
			s.c.Choose(use.Key, model.Number(max(use.level, s.neededSkill(t))))
		}
	})
}

// buyInRounds buys from a list while anything can be had. Each round reaches one further down it.
func buyInRounds(list []string, buy func(string) bool) {
	for reach, bought := 1, true; bought || reach <= len(list); reach++ {
		bought = false
		for _, name := range list[:min(reach, len(list))] {
			bought = buy(name) || bought
		}
	}
}

func (s *set) generate(c *model.Character, recipe rules.Recipe) {
	role := s.Outfit(c, recipe)
	book.Purse(c, recipe)
	c.Choose(keyConcept, model.Text(recipe.Species+" "+role.Name))
	if recipe.Species == book.Droid {
		book.Advance(c, droid)
	}
	p := character{s, c}
	if s.IsTrade(recipe) {
		p.buildCivilian(role, recipe)
		return
	}
	budget, reserved := p.allowance(recipe, role), 0
	if role.Force {
		reserved = forceEntry
	}
	upTo := func(percent int) pointBuyer { return pointBuyer{p, budget * percent / 100} }
	all, wishes, trades := upTo(100), role.Wishes(recipe), book.Jostle(recipe.Build, role.Skills)

	buyInRounds(book.Jostle(recipe.Build, role.Stats), pointBuyer{p, (budget - reserved) * (50 + recipe.Build.IntN(15)) / 100}.raise)
	if role.Force && all.learn(forceSensitivity) {
		all.learn(wishes[slices.IndexFunc(wishes, func(name string) bool { return s.traits[name].Step > 0 })])
	}
	for _, name := range trades {
		all.train(name)
	}
	buyInRounds(wishes, upTo(88).learn)
	buyInRounds(trades, all.train)
	buyInRounds([]string{ht.key, st.key, per.key}, all.raise)
	s.OfCharacter(c).setForcePointsAndDarkSide(recipe)
}

// buildCivilian has a professional's skills, and none with a weapon. Those that the rules do not list are IQ/Average.
func (p character) buildCivilian(trade *book.Role, recipe rules.Recipe) {
	p.c.Choose(trade.Stats[0], model.Number(average+1+recipe.Build.IntN(2)))
	for i, name := range book.Jostle(recipe.Build, trade.Skills) {
		level := model.Number(12 + (recipe.Level+1)/3)
		if i == 0 {
			level.Number++
		}
		if listed := p.listedSkill(name); listed != nil {
			p.c.Choose(listed.Key, level)
		} else {
			p.c.Own = append(p.c.Own, model.Custom{Kind: kindSkill, Name: name, Values: model.Values{formLevel: level, formAttribute: model.Text(iq.label)}})
		}
	}
	p.giveForcePoints(0)
}

// allowance is the points to spend. A hero keeps to the campaign's budget, and has earned what lies beyond it.
func (p character) allowance(recipe rules.Recipe, role *book.Role) int {
	points := pointsPerLevel * recipe.Level
	if budget, limited := p.budget(); limited {
		earned := max(0, points-pointsPerLevel*p.Levels.Hero)
		p.c.Choose(keyPoints, model.Number(earned))
		return budget.Value() + earned
	}
	if role.Force && p.c.Kind != model.PC {
		return points + pointsPerLevel
	}
	return points
}

func (p profile) setForcePointsAndDarkSide(recipe rules.Recipe) {
	points := [...]int{0, 1, startingForcePoints}[recipe.Threat]
	if p.c.Kind == model.PC {
		points = startingForcePoints
	}
	p.giveForcePoints(points)
	if recipe.Side == rules.DarkSide {
		p.c.Choose(book.KeyDarkSide, book.Taint(p.c, p.darkLimit()+1))
		p.c.Choose(keyFallen, model.Switch(p.darkSide() > p.darkLimit()))
	}
}
