package d10

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const robust = "Robust"

func (s *set) repertoire() rules.Repertoire {
	offer := rules.Repertoire{Roles: s.Offer(), Levels: s.Levels}
	for i := range offer.Roles {
		offer.Roles[i].NPCOnly = !offer.Roles[i].Force
	}
	for _, race := range s.Species {
		offer.Species = append(offer.Species, rules.Species{Option: race.Option("")})
	}
	if s.species[book.Droid] == nil {
		offer.Species = append(offer.Species, book.DroidSpecies())
	}
	return offer
}

// recruit is a character being generated.
type recruit struct {
	*set
	rules.Recipe
	c    *model.Character
	role *book.Role
	// stats, trades and wishes are the attributes, the skills and the things to learn, the most wanted first.
	stats, trades, wishes []string
}

func keysOf(values []*value) []string {
	keys := make([]string, len(values))
	for i, v := range values {
		keys[i] = v.key
	}
	return keys
}

// generate builds a Jedi in full. Minions, and those who have no class, are stat lines.
func (s *set) generate(c *model.Character, recipe rules.Recipe) {
	r := recruit{set: s, Recipe: recipe, c: c, role: s.Outfit(c, recipe)}
	r.stats = book.ThenOthers(r.Build, r.role.Stats, keysOf(attributes))
	r.trades = book.ThenOthers(r.Build, book.Jostle(r.Build, r.role.Skills), keysOf(skills))
	r.wishes = r.role.Wishes(recipe)
	book.Purse(c, recipe)
	if s.species[recipe.Species] != nil {
		c.Choose(keySpecies, model.Text(recipe.Species))
	} else {
		c.Choose(keyDroid, model.Switch(true))
	}
	switch recipe.Side {
	case rules.DarkSide:
		c.Choose(keyDarkSide, book.Taint(c, s.house.Int(houseFallenAt)))
	case rules.LightSide:
		c.Choose(keyLightSide, model.Number(recipe.Level))
	default:
	}
	if r.role.Class == "" || (recipe.Threat == rules.Minion && c.Kind != model.PC) {
		r.statLine()
		return
	}
	r.jedi()
}

// statLine keeps to the range of the stock antagonists.
func (r recruit) statLine() {
	edge := r.Level + int(r.Threat)
	number := func(key string, n int) { r.c.Choose(key, model.Number(n)) }
	r.c.Choose(keyThreat, model.Text([...]string{minion, elite, elite}[r.Threat]))
	best, other := ranged, melee
	if r.weapons[r.c.Gear[0].Name].melee() {
		best, other = melee, ranged
	}
	number(other.key, 1+edge+r.Build.IntN(2))
	if r.role.Force {
		number(force.key, 3+edge)
		r.learnPowers(1 + r.Level)
		if r.spirited() {
			number(best.key, 2+edge)
			best = force
		}
	}
	knack := 4
	if !r.role.Force && (r.spirited() || r.stats[0] == intellect.key) { // fighting is not their trade
		knack = 2
	}
	number(best.key, knack+edge+r.Level/2+r.Build.IntN(2))
	number(defense.key, 9+edge+r.Build.IntN(2))
	number(initiative.key, 1+edge+r.Build.IntN(3))
	if r.Threat == rules.Boss {
		number(keyMaxHP, r.OfCharacter(r.c).maxHP.Value()*max(2, r.Level-1))
	}
	book.Spread(r.Build, r.c, r.stats[:4], 4+2*edge, startingAttribute)
	book.Spread(r.Build, r.c, r.trades[:3], 6+3*edge, 3+edge)
	r.learnTalents(int(r.Threat), startingRank)
}

// spirited is true of one who relies on Spirit more than on a weapon.
func (r recruit) spirited() bool { return r.stats[0] == spirit.key }

func (r recruit) jedi() {
	c := r.c
	c.Choose(keyClass, model.Text(r.role.Class))
	c.Choose(keyLevel, model.Number(r.Level))
	highestRank, skillLimit := maxScore, highestSkill
	if r.Level == 1 {
		highestRank, skillLimit = startingRank, startingSkill
	}
	r.learnTalents(r.OfCharacter(c).budgets().talents.given, highestRank)

	given := r.OfCharacter(c).budgets() // talents can add to these
	r.learnPowers(given.powers.given)
	r.learnForms(given.forms.given)
	starting := min(given.attributes.given, startingPoints)
	book.Spread(r.Build, c, r.stats, min(starting, len(r.stats)), 1) // no attribute is left at 0
	book.Spread(r.Build, c, r.stats, starting-len(r.stats), startingAttribute-1)
	book.Spread(r.Build, c, r.stats[:3], given.attributes.given-startingPoints, maxScore)
	book.Spread(r.Build, c, r.trades[:min(len(r.trades), max(0, given.skills.given)/(skillLimit-1)+1)], given.skills.given, skillLimit)
	specialty := melee
	if r.spirited() {
		specialty = force
	}
	book.Spread(r.Build, c, []string{specialty.key + gainSuffix, defense.key + gainSuffix}, given.derived.given, maxScore)
	r.answerChoices()
}

func (r recruit) learnTalents(ranks, highest int) {
	wanted := filter(r.wishes, func(name string) bool { return r.talents[name] != nil })
	// Robust can be taken again and again, and so takes up whatever is left.
	for _, name := range append(wanted, robust) {
		talent := r.talents[name]
		for ; ranks > 0 && r.c.Rank(name) < talent.ranks() && (talent.Repeats > 0 || r.c.Rank(name) < highest); ranks-- {
			book.Advance(r.c, name)
		}
	}
}

func (r recruit) learnPowers(picks int) {
	for _, name := range book.ThenOthers(r.Build, r.wishes, names(r.Power)) {
		if pw := r.powers[name]; picks > 0 && pw != nil && !pw.Innate && !r.c.Knows(name) && (pw.Side == "" || string(pw.Side) == string(r.Side)) {
			book.Advance(r.c, name)
			picks--
		}
	}
}

func (r recruit) learnForms(ranks int) {
	wanted := filter(r.wishes, func(name string) bool { return r.forms[name] != nil })
	r.Build.Shuffle(len(wanted), func(i, j int) { wanted[i], wanted[j] = wanted[j], wanted[i] })
	for _, name := range wanted {
		for ; ranks > 0 && r.c.Rank(name) < r.forms[name].ranks(); ranks-- {
			book.Advance(r.c, name)
		}
	}
	if r.c.Knows(wanted[0]) {
		r.c.Choose(keyForm, model.Text(wanted[0]))
	}
}

// answerChoices settles what the species, the class and the talents leave open.
func (r recruit) answerChoices() {
	answers := map[string]string{
		keyBonus1: valueOf(r.stats[0]).label, keyBonus2: valueOf(r.stats[1]).label, keyClassSkill: valueOf(r.trades[0]).label,
		keyClassWeapon: lightsaber, keyAptitude: lightsaber, keyClassAttack: melee.label,
	}
	rolled := r.field(keyClassPower).Options
	for _, learned := range slices.Backward(r.c.Learned) {
		if slices.ContainsFunc(rolled, func(o rules.Option) bool { return o.Name == learned.Name }) {
			answers[keyClassPower] = learned.Name
		}
	}
	for _, key := range r.OfCharacter(r.c).choices() {
		if answer, ok := answers[key]; ok {
			r.c.Choose(key, model.Text(answer))
		}
	}
}
