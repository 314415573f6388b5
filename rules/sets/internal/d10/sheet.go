package d10

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/sets/internal/book"
)

func (s *set) Sheet(c *model.Character) rules.Sheet {
	p := s.of(c)
	sheet := rules.Sheet{
		Identity: p.settings(keySpecies, keyClass), Stances: p.stances(), Attacks: p.attacks(), Problems: p.problems(),
		Glance: []string{defense.key, melee.key, force.key, speed.key}, Extra: p.extras(),
	}
	if p.quick {
		sheet.Identity = p.settings(keyThreat)
	}
	if !p.forceUser() {
		sheet.Glance[2] = ranged.key
	}
	b := p.budgets()
	badge := func(b budget, unit string) rules.Badge {
		if p.class == nil {
			return rules.Badge{}
		}
		return b.badge(unit)
	}
	attributeBadge := badge(b.attributes, "points")
	if b.derived.given+b.derived.spent > 0 && p.class != nil {
		more := b.derived.badge("derived")
		attributeBadge = rules.Badge{Text: attributeBadge.Text + " · " + more.Text, Tone: max(attributeBadge.Tone, more.Tone)}
	}
	one := func(block rules.Block) []rules.Block { return []rules.Block{block} }
	sheet.Sections = []rules.Section{
		{Title: "Attributes", Badge: attributeBadge, Blocks: []rules.Block{p.attributeTiles(), p.derivedTiles()}},
		{Title: "Health", Badge: rules.Badge{Text: book.If(!c.Choices.Has(keyMaxHP), "house rule"), Tone: rules.House}, Blocks: one(p.track())},
		{Title: "Skills", Badge: badge(b.skills, "points"), Column: rules.Left, Blocks: one(p.skillTable())},
		{Title: "Attacks", Column: rules.Right, Blocks: one(attackTable(sheet.Attacks))},
		{Title: groupTalents, Badge: badge(b.talents, ""), Column: rules.Right, Blocks: one(p.talentChips())},
		{Title: groupForms, Badge: badge(b.forms, ""), Column: rules.Right, Blocks: one(p.formChips())},
		{Title: "Light and dark side", Column: rules.Left, Blocks: []rules.Block{p.pips(lightSide), p.pips(darkSide)}},
		{Title: "Traits and languages", Column: rules.Right, Blocks: one(p.traitChips())},
		{Title: "Build", Badge: p.buildBadge(), Column: rules.Left, Blocks: one(p.buildSettings())},
		{Title: groupPowers, Badge: badge(b.powers, ""), Blocks: one(p.powerChips())},
	}
	if !p.quick {
		keys := make([]string, len(framing))
		for i, question := range framing {
			keys[i] = question.key
		}
		sheet.Sections = append(sheet.Sections, rules.Section{Title: "Story", Blocks: one(p.settings(keys...))})
	}
	return sheet
}

func (p profile) settings(keys ...string) (settings rules.Settings) {
	for _, key := range keys {
		settings = append(settings, book.Setting(p.c, p.field(key)))
	}
	return settings
}

// points is the setting behind an attribute or a skill. A Jedi's stepper stops at 0.
func (p profile) points(v *value) *rules.Setting {
	setting := book.Setting(p.c, p.field(v.key))
	if !p.quick {
		setting.Min = min(0, setting.Value.Number)
	}
	return &setting
}

// stances are only those that make a difference to this character.
func (p profile) stances() (stances []rules.Setting) {
	form := book.Setting(p.c, p.field(keyForm))
	form.Value, form.Options = model.Text(p.form()), keep(form.Options, func(o rules.Option) bool { return p.formRank(o.Name) > 0 })
	if len(form.Options) > 0 {
		stances = append(stances, form)
	}
	if p.gripMatters() {
		stances = append(stances, p.settings(keyGrip)...)
	}
	if p.needs(onHighGround) {
		stances = append(stances, p.settings(keyHighGround)...)
	}
	return stances
}

func (p profile) gripMatters() bool {
	return p.needs(withTwoHands) || p.spare() != nil || p.chosen(keyGrip) != oneHand
}

func (p profile) extras() []rules.Stat {
	full := p.maxHP()
	extras := []rules.Stat{
		{Key: keyHP, Label: "HP", Count: true, Total: terms("Max HP", full.Value()).Plus("Wounds", p.hp()-full.Value())},
		{Key: keyMaxHP, Label: "Max HP", Total: full},
		{Key: "wound_penalty", Label: "Wound penalty", Count: true, Total: model.Total{{Source: "Health level", Amount: p.woundPenalty(), House: true}}},
		{Key: "light", Label: "Light", Total: p.light(), Note: "paces"},
	}
	if !p.quick {
		extras = append(extras, rules.Stat{Key: keyLevel, Label: "Level", Count: true, Total: terms("Level", p.level())})
	}
	for _, w := range p.arsenal() {
		extras = append(extras, rules.Stat{Key: w.key(keyThreshold), Label: w.Name + " threshold", Signed: true, Total: p.threshold(situation{weapon: w})})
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
			tile.Total = p.defense(situation{})
		case speed:
			tile.Total = p.speed()
		default:
			tile.Total, tile.Signed = p.check(v, situation{}), true
		}
		if gain := v.key + gainSuffix; p.has(derivedPoints) || p.c.Choices.Int(gain) > 0 {
			tile.Setting = new(book.Setting(p.c, p.field(gain)))
		}
		tiles = append(tiles, tile)
	}
	return tiles
}

func (p profile) skillTable() (table rules.Table) {
	for _, v := range skills {
		stat := rules.Stat{Key: v.key, Label: v.label, Total: p.check(v, situation{}), Signed: true, Action: v.label}
		table = append(table, rules.Row{Name: v.label, Stats: []rules.Stat{stat}, Note: p.skillBase(v).label, Setting: p.points(v), Action: v.label})
	}
	return table
}

func (p profile) attacks() (attacks []rules.Attack) {
	for _, w := range p.arsenal() {
		in := situation{weapon: w}
		rolled, bonus := p.damage(in)
		attacks = append(attacks, rules.Attack{
			Name:   w.Name,
			Bonus:  rules.Stat{Key: w.key(keyAttack), Label: w.Name + " attack", Total: p.attackBonus(in), Signed: true, Action: w.Name},
			Damage: rules.Stat{Key: w.key(keyDamage), Label: w.Name + " damage", Total: bonus, Dice: sumDice(rolled), DiceTerms: rolled},
			Note:   joined(", ", book.If(!p.wields(w), "stowed"), book.If(!w.melee(), w.reach()), p.criticalNote(w)),
		})
	}
	return attacks
}

func attackTable(attacks []rules.Attack) (table rules.Table) {
	for _, a := range attacks {
		table = append(table, rules.Row{Name: a.Name, Stats: []rules.Stat{a.Bonus, a.Damage}, Note: a.Note, Action: a.Name})
	}
	return table
}

func (p profile) pips(side side) rules.Pips {
	setting, size, steps := book.Setting(p.c, p.field(side.key())), p.house.Int(houseSideStep), side.steps()
	points := setting.Value.Number
	stat := rules.Stat{Key: side.key(), Label: side.label(), Total: terms("Points", points), Count: true, Setting: &setting}
	if reached := min(points/size, len(steps)); reached > 0 {
		stat.Note = steps[reached-1]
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
	finals := []string{defense.key, melee.key, ranged.key, initiative.key, force.key, speed.key, keyMaxHP, keyDroid, keyForceDead}
	keys := []string{keyLevel, keyRank}
	if p.quick {
		keys = slices.Clone(finals)
	}
	keys = append(keys, p.choices()...)
	if len(p.withDice(nil, situation{}, keyChoking)) > 0 {
		keys = append(keys, keyNoMask)
	}
	if p.chosen(keyGrip) == twoWeapons {
		keys = append(keys, keyOffHand)
	}
	for _, key := range finals {
		if p.c.Choices.Has(key) && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return p.settings(keys...)
}
