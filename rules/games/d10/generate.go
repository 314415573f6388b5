package d10

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const robust = "Robust"

// statLineLevels are the levels that a stat line can have past a Jedi's last, since one of level 5 is no match for a Master.
const statLineLevels = 10

func (s *set) repertoire() rules.Repertoire {
	offer := rules.Repertoire{Roles: s.Offer(), Trades: s.Trades(), Levels: s.Levels, Species: book.SpeciesAndDroid(s.Species...)}
	for i := range offer.Roles {
		offer.Roles[i].NPCOnly = !offer.Roles[i].Force
		offer.Roles[i].Beyond = [...]int{statLineLevels, statLineLevels, statLineLevels}
		if offer.Roles[i].Class != "" {
			offer.Roles[i].Beyond = [len(rules.ThreatNames)]int{rules.Minion: statLineLevels}
		}
	}
	offer.TradeSpecies = book.Map(book.OtherSpecies(book.Options("", s.Species)), func(o rules.Option) rules.Species { return rules.Species{Option: o} })
	return offer
}

// generator is a character being generated.
type generator struct {
	*set
	rules.Recipe
	c    *model.Character
	role *book.Role
	// stats, trades and wishes are the attributes, the skills and the things to learn, the most wanted first.
	stats, skills, wishes []string
}

func keysOf(values []*value) []string {
	return book.Map(values, func(v *value) string { return v.key })
}

// generate builds a Jedi in full. Minions, and those who have no class, are stat lines.
func (s *set) generate(c *model.Character, recipe rules.Recipe) {
	g := generator{set: s, Recipe: recipe, c: c, role: s.Outfit(c, recipe)}
	g.stats = book.ThenOthers(g.Build, g.role.Stats, keysOf(attributes))
	g.skills = book.ThenOthers(g.Build, book.Jostle(g.Build, g.role.Skills), keysOf(skills))
	g.wishes = g.role.Wishes(recipe)
	book.Purse(c, recipe)
	if s.species[recipe.Species] != nil || recipe.Species != book.Droid {
		c.Choose(keySpecies, model.Text(recipe.Species))
	} else {
		c.Choose(keyDroid, model.Switch(true))
	}
	switch recipe.Side {
	case rules.DarkSide:
		c.Choose(book.KeyDarkSide, book.Taint(c, s.house.Int(houseFallenAt)))
	case rules.LightSide:
		c.Choose(keyLightSide, model.Number(recipe.Level))
	default:
	}
	if s.IsTrade(recipe) {
		g.buildCivilian()
		return
	}
	if g.role.Class == "" || (recipe.Threat == rules.Minion && c.Kind != model.PC) {
		g.buildStatLine()
		return
	}
	g.buildJedi()
}

// buildStatLine keeps to the range of the stock antagonists.
func (g generator) buildStatLine() {
	edge := g.Level + int(g.Threat)
	number := func(key string, n int) { g.c.Choose(key, model.Number(n)) }
	g.c.Choose(keyThreat, model.Text([...]string{minion, elite, elite}[g.Threat]))
	best, other := ranged, melee
	if g.weapons[g.c.Gear[0].Name].melee() {
		best, other = melee, ranged
	}
	number(other.key, 1+edge+g.Build.IntN(2))
	if g.role.Force {
		number(force.key, 3+edge)
		g.learnPowers(1 + g.Level)
		if g.reliesOnSpirit() {
			number(best.key, 2+edge)
			best = force
		}
	}
	attackBase := 4
	if !g.role.Force && (g.reliesOnSpirit() || g.stats[0] == intellect.key) { // fighting is not their trade
		attackBase = 2
	}
	number(best.key, attackBase+edge+g.Level/2+g.Build.IntN(2))
	number(defense.key, 9+edge+g.Build.IntN(2))
	number(initiative.key, 1+edge+g.Build.IntN(3))
	if g.Threat == rules.Boss {
		number(keyMaxHP, g.OfCharacter(g.c).maxHP.Value()*max(2, g.Level-1))
	}
	book.Spread(g.Build, g.c, g.stats[:4], 4+2*edge, startingAttribute)
	book.Spread(g.Build, g.c, g.skills[:3], 6+3*edge, 3+edge)
	g.learnTalents(int(g.Threat), startingRank)
}

// buildCivilian is a stat line that has the skills of a trade, and is worse in a fight than any minion.
func (g generator) buildCivilian() {
	g.c.Choose(keyThreat, model.Text(minion))
	g.c.Choose(book.KeyJob, model.Text(g.role.Name))
	for key, n := range map[string]int{
		melee.key: 1, ranged.key: 1, defense.key: 9, initiative.key: 2 + g.Build.IntN(2), g.stats[0]: 3, g.stats[1]: 2, g.stats[2]: 2,
		g.skills[0]: 5 + g.Level + g.Build.IntN(2), g.skills[1]: 3 + g.Level, g.skills[2]: 1 + g.Level,
	} {
		g.c.Choose(key, model.Number(n))
	}
}

// reliesOnSpirit is true of one who relies on Spirit more than on a weapon.
func (g generator) reliesOnSpirit() bool { return g.stats[0] == spirit.key }

func (g generator) buildJedi() {
	c := g.c
	c.Choose(keyClass, model.Text(g.role.Class))
	c.Choose(keyLevel, model.Number(g.Level))
	highestRank, skillLimit := maxScore, highestSkill
	if g.Level == 1 {
		highestRank, skillLimit = startingRank, startingSkill
	}
	g.learnTalents(g.OfCharacter(c).budgets().talents.given, highestRank)

	given := g.OfCharacter(c).budgets() // talents can add to these
	g.learnPowers(given.powers.given)
	g.learnForms(given.forms.given)
	starting := min(given.attributes.given, startingPoints)
	book.Spread(g.Build, c, g.stats, min(starting, len(g.stats)), 1) // no attribute is left at 0
	book.Spread(g.Build, c, g.stats, starting-len(g.stats), startingAttribute-1)
	book.Spread(g.Build, c, g.stats[:3], given.attributes.given-startingPoints, maxScore)
	book.Spread(g.Build, c, g.skills[:min(len(g.skills), max(0, given.skills.given)/(skillLimit-1)+1)], given.skills.given, skillLimit)
	specialty := melee
	if g.reliesOnSpirit() {
		specialty = force
	}
	book.Spread(g.Build, c, []string{specialty.key + gainSuffix, defense.key + gainSuffix}, given.derived.given, maxScore)
	g.answerChoices()
}

func (g generator) learnTalents(ranks, highest int) {
	wanted := filter(g.wishes, func(name string) bool { return g.talents[name] != nil })
	// Robust can be taken again and again, and so takes up whatever is left.
	for _, name := range append(wanted, robust) {
		talent := g.talents[name]
		for ; ranks > 0 && g.c.Rank(name) < talent.ranks() && (talent.Repeats > 0 || g.c.Rank(name) < highest); ranks-- {
			book.Advance(g.c, name)
		}
	}
}

func (g generator) learnPowers(picks int) {
	for _, name := range book.ThenOthers(g.Build, g.wishes, names(g.Power)) {
		if pw := g.powers[name]; picks > 0 && pw != nil && !pw.Innate && !g.c.Knows(name) && (pw.Side == "" || string(pw.Side) == string(g.Side)) {
			book.Advance(g.c, name)
			picks--
		}
	}
}

func (g generator) learnForms(ranks int) {
	wanted := filter(g.wishes, func(name string) bool { return g.forms[name] != nil })
	g.Build.Shuffle(len(wanted), func(i, j int) { wanted[i], wanted[j] = wanted[j], wanted[i] })
	for _, name := range wanted {
		for ; ranks > 0 && g.c.Rank(name) < g.forms[name].ranks(); ranks-- {
			book.Advance(g.c, name)
		}
	}
	if g.c.Knows(wanted[0]) {
		g.c.Choose(keyForm, model.Text(wanted[0]))
	}
}

// answerChoices settles what the species, the class and the talents leave open.
func (g generator) answerChoices() {
	answers := map[string]string{
		keyBonus1: valueOf(g.stats[0]).label, keyBonus2: valueOf(g.stats[1]).label, keyClassSkill: valueOf(g.skills[0]).label,
		keyClassWeapon: lightsaber, keyAptitude: lightsaber, keyClassAttack: melee.label,
	}
	rolled := g.Field(keyClassPower).Options
	for _, learned := range slices.Backward(g.c.Learned) {
		if slices.ContainsFunc(rolled, func(o rules.Option) bool { return o.Name == learned.Name }) {
			answers[keyClassPower] = learned.Name
		}
	}
	for _, key := range g.OfCharacter(g.c).choices() {
		if answer, ok := answers[key]; ok {
			g.c.Choose(key, model.Text(answer))
		}
	}
}
