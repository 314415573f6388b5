package d10

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (p profile) sheet() rules.Sheet {
	sheet := rules.Sheet{
		Identity: p.identity(), ToChoose: p.toChoose(), Stances: p.stances(), Attacks: p.attackRows(), Problems: p.problems(),
		Glance: []string{defense.key, melee.key, force.key, speed.key}, Extra: p.extras(),
	}
	if !p.forceUser() {
		sheet.Glance[2] = ranged.key
	}
	sheet.Sections = p.sections(sheet.Attacks)
	return sheet
}

func (p profile) identity() []rules.Setting {
	fields := append([]rules.Field{p.jediSpecies()}, p.Pick(keyClass, keyLevel, keyRank)...)
	if p.statLine {
		fields = append(p.Pick(keyThreat), p.npcIdentity()...)
	} else if p.c.Choices.Has(book.KeyJob) {
		fields = append(fields, p.Field(book.KeyJob))
	}
	return book.Map(fields, func(field rules.Field) rules.Setting { return book.Setting(p.c, field) })
}

func (p profile) sections(attacks []rules.Attack) []rules.Section {
	var attributes, skills, talents, powers rules.Badge
	if p.class != nil {
		b := p.budgets()
		attributes, skills, powers = b.attributes.badge("points"), b.skills.badge("points"), b.powers.badge("")
		talents = both(b.talents.badge("talents"), b.forms.badge("forms"))
		if b.derived.given+b.derived.spent > 0 {
			attributes = both(attributes, b.derived.badge("derived"))
		}
	}
	type blocks = []rules.Block
	build := blocks{p.traitChips()}
	if settings := p.buildSettings(); len(settings) > 0 {
		build = append(build, settings)
	}
	sections := []rules.Section{
		{Title: "Attributes", Badge: attributes, Blocks: blocks{p.attributeTiles(), p.derivedTiles()}},
		{Title: "Health", Badge: rules.Badge{Text: book.If(!p.c.Choices.Has(keyMaxHP), "house rule"), Tone: rules.House}, Blocks: blocks{p.track()}},
		{Title: "Skills", Badge: skills, Column: rules.Left, Blocks: blocks{p.skillTable()}},
		{Title: "Attacks", Column: rules.Right, Blocks: blocks{book.AttackTable(attacks)}},
		{Title: "Talents and forms", Badge: talents, Column: rules.Right, Blocks: blocks{p.rankedChips()}},
		{Title: "Light and dark side", Column: rules.Right, Blocks: blocks{p.pips(lightSide), p.pips(darkSide)}},
		{Title: "Traits and languages", Badge: p.buildBadge(), Column: rules.Left, Blocks: build},
		{Title: book.GroupPowers, Badge: powers, Blocks: p.powerChips()},
	}
	sections = append(sections, p.saberSection()...)
	if p.statLine {
		return sections
	}
	story := p.Settings(p.c, book.KeyCredits, book.KeyXP)
	for _, question := range storyQuestions {
		story = append(story, p.Settings(p.c, question.key)...)
	}
	return append(sections, rules.Section{Title: "Story", Blocks: blocks{story}})
}

// both joins two badges, in the more urgent tone.
func both(a, b rules.Badge) rules.Badge {
	return rules.Badge{Text: a.Text + " · " + b.Text, Tone: max(a.Tone, b.Tone)}
}

// points is the setting behind an attribute or a skill. A Jedi's stepper stops at 0.
func (p profile) points(v *value) *rules.Setting {
	setting := p.Setting(p.c, v.key)
	if !p.statLine {
		setting.Min = min(0, setting.Value.Number)
	}
	return setting
}

// stances are only those that make a difference to this character.
func (p profile) stances() (stances []rules.Setting) {
	form := book.Setting(p.c, p.Field(keyForm))
	form.Value, form.Options = model.Text(p.form()), filter(form.Options, func(o rules.Option) bool { return p.formRank(o.Name) > 0 })
	if len(form.Options) > 0 {
		stances = append(stances, form)
	}
	if p.gripMatters() {
		stances = append(stances, p.gripSetting())
	}
	if p.needs(onHighGround) {
		stances = append(stances, p.Settings(p.c, keyHighGround)...)
	}
	return stances
}

// gripSetting leaves out the grip that the hilt in hand rules out.
func (p profile) gripSetting() rules.Setting {
	grip, hilt := book.Setting(p.c, p.Field(keyGrip)), p.mainHilt()
	if barred := book.If(hilt.Double, oneHand) + book.If(hilt.Short, twoHands); barred != "" {
		grip.Value, grip.Options = model.Text(p.grip), filter(grip.Options, func(o rules.Option) bool { return o.Name != barred })
	}
	return grip
}

func (p profile) gripMatters() bool {
	return p.needs(withTwoHands) || p.spare != nil || p.chosen(keyGrip) != oneHand
}

func (p profile) extras() []rules.Stat {
	full := p.maxHP
	extras := []rules.Stat{
		{Key: keyHP, Label: "HP", Count: true, Total: book.Term("Max HP", full.Value()).Plus("Wounds", p.hp()-full.Value())},
		{Key: keyMaxHP, Label: "Max HP", Total: full},
		{Key: "wound_penalty", Label: "Wound penalty", Count: true, Total: model.Total{{Source: "Health level", Amount: p.woundPenalty(), House: true}}},
		{Key: "light", Label: "Light", Total: p.light(), Note: "paces"},
		p.Count(p.c, book.KeyCredits), p.Count(p.c, book.KeyXP),
	}
	if !p.statLine {
		extras = append(extras, rules.Stat{Key: keyLevel, Label: "Level", Count: true, Total: book.Term("Level", p.level())})
	}
	for _, w := range p.carriedWeapons() {
		extras = append(extras, rules.Stat{Key: w.key(keyThreshold), Label: w.Name + " threshold", Signed: true, Total: p.attack(occasion{weapon: w}).threshold})
	}
	return extras
}

func (p profile) attributeTiles() (tiles rules.Tiles) {
	for _, v := range attributes {
		tiles = append(tiles, rules.Stat{Key: v.key, Label: v.label, Total: p.attribute(v), Setting: p.points(v), Action: v.label})
	}
	return tiles
}

func (p profile) derivedTiles() (tiles rules.Tiles) {
	for _, v := range derived {
		tile := rules.Stat{Key: v.key, Label: v.label}
		switch v {
		case defense:
			tile.Total = p.defense(occasion{})
		case speed:
			tile.Total = p.speed()
		default:
			tile.Total, tile.Signed = p.check(v, occasion{}), true
		}
		if gain := v.key + gainSuffix; p.has(derivedPoints) || p.c.Choices.Int(gain) > 0 {
			tile.Setting = p.Setting(p.c, gain)
		}
		tiles = append(tiles, tile)
	}
	return tiles
}

func (p profile) skillTable() (table rules.Table) {
	for _, v := range skills {
		stat := rules.Stat{Key: v.key, Label: v.label, Total: p.check(v, occasion{}), Signed: true, Action: v.label}
		table = append(table, rules.Row{Name: v.label, Stats: []rules.Stat{stat}, Note: p.skillBase(v).label, Setting: p.points(v), Action: v.label})
	}
	return table
}

func (p profile) attackRows() (attacks []rules.Attack) {
	for _, w := range p.carriedWeapons() {
		in := occasion{weapon: w}
		values := p.attack(in)
		attacks = append(attacks, rules.Attack{
			Name:   w.Name,
			Bonus:  rules.Stat{Key: w.key(keyAttack), Label: w.Name + " attack", Total: p.attackBonus(in), Signed: true, Action: w.Name},
			Damage: rules.Stat{Key: w.key(keyDamage), Label: w.Name + " damage", Total: values.damage, Dice: sumDice(values.dice), DiceTerms: values.dice},
			Note:   book.JoinGiven(", ", book.If(!p.wields(w), "stowed"), p.saberName(w), book.If(!w.melee(), w.reach()), p.criticalNote(w)),
		})
	}
	return attacks
}

func (p profile) pips(side side) rules.Pips {
	setting, size, steps := book.Setting(p.c, p.Field(side.key())), p.house.Int(houseSideStep), side.steps()
	points := setting.Value.Number
	stat := rules.Stat{Key: side.key(), Label: side.label(), Total: book.Term("Points", points), Count: true, Setting: &setting}
	if reached := min(points/size, len(steps)); reached > 0 {
		stat.Note = steps[reached-1]
	}
	if side == darkSide && p.nearFall() {
		stat.Note = book.JoinGiven(", ", stat.Note, book.NearFall)
	}
	return rules.Pips{Stat: stat, Max: size * len(steps), Tone: side.cost().Tone}
}

func (p profile) buildBadge() rules.Badge {
	if n := p.unchosen(); n > 0 {
		return rules.Badge{Text: fmt.Sprintf("%d to choose", n), Tone: rules.Warning}
	}
	return rules.Badge{}
}

// buildSettings are the choices that apply to this character, and any other that has been made.
func (p profile) buildSettings() rules.Settings {
	finals := []string{defense.key, melee.key, ranged.key, initiative.key, force.key, speed.key, book.KeySize, keyMaxHP, keyDroid, keyForceDead}
	var keys []string
	if p.statLine {
		keys = slices.Clone(finals)
	}
	keys = append(keys, p.choices()...)
	if len(p.withDice(nil, occasion{}, keyChoking)) > 0 {
		keys = append(keys, keyNoMask)
	}
	if p.mayDropFirstForm() {
		keys = append(keys, keyNoShiiCho)
	}
	if p.chosen(keyGrip) == twoWeapons {
		keys = append(keys, keyOffHand)
	}
	for _, key := range finals {
		if p.c.Choices.Has(key) && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return p.Settings(p.c, keys...)
}

// mayDropFirstForm keeps a rare choice off the sheet once the starting forms are settled without it.
func (p profile) mayDropFirstForm() bool {
	if p.class == nil || p.isPadawan() {
		return false
	}
	forms := p.budgets().forms
	return !p.hasFreeShiiCho() || (p.level() == 1 && forms.spent != forms.given)
}
