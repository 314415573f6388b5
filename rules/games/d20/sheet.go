package d20

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const lowCharisma = 2

func (p profile) sheet() rules.Sheet {
	full := p.maxHP.Value()
	sheet := rules.Sheet{
		Identity: p.Settings(p.c, keySpecies), Attacks: p.attacks(), Problems: p.problems(), ToChoose: p.toChoose(), Snippets: p.snippets(),
		Glance: []string{keyDefense, keyDR, saveKey(will), saveKey(agility)},
		Extra:  []rules.Stat{{Key: keyHP, Label: "HP", Count: true, Total: book.Term("Max HP", full).Plus("Wounds", p.hp()-full)}},
	}
	if !p.isPC() || p.c.Choices.Has(book.KeyJob) {
		sheet.Identity = p.Settings(p.c, keySpecies, book.KeyJob)
	}
	statSection := rules.Section{Title: "Stats", Blocks: []rules.Block{p.statTiles(), p.combatTiles()}}
	powerSection := rules.Section{Title: "Powers and talents", Column: rules.Right, Blocks: p.powerBlocks()}
	if p.isPC() {
		statSection.Badge, powerSection.Badge = p.statPoints().badge("point"), p.picks().badge("pick")
	}
	sheet.Sections = []rules.Section{
		statSection,
		{Title: "Health", Blocks: []rules.Block{rules.Track{{Label: "HP", Now: p.hp(), Max: full}}}},
		{Title: "Checks and saves", Column: rules.Left, Blocks: []rules.Block{p.rollTable()}},
		{Title: book.GroupAttacks, Column: rules.Right, Blocks: []rules.Block{book.AttackTable(sheet.Attacks)}},
		{Title: "Story", Column: rules.Left, Blocks: []rules.Block{p.Settings(p.c, keyLocation, book.KeyDarkSide, book.KeyCredits)}},
		powerSection,
	}
	sheet.Extra = append(sheet.Extra, p.Count(p.c, book.KeyDarkSide), p.Count(p.c, book.KeyCredits))
	if line := p.statLine(); len(line) > 0 {
		sheet.Sections = append(sheet.Sections, rules.Section{Title: statLine, Column: rules.Left, Blocks: []rules.Block{line}})
	}
	return sheet
}

// statLine offers an NPC every final number, and shows a player character only those that were given.
func (p profile) statLine() (settings rules.Settings) {
	for _, key := range statLineKeys {
		if !p.isPC() || p.c.Choices.Has(key) {
			settings = append(settings, p.Settings(p.c, key)...)
		}
	}
	return settings
}

func (p profile) hasLowCharisma() bool { return p.score(charisma).Value() <= lowCharisma }

func (p profile) statTiles() (tiles rules.Tiles) {
	for _, s := range stats {
		tiles = append(tiles, rules.Stat{Key: s.key, Label: s.label, Total: p.score(s), Setting: p.Setting(p.c, s.key), Action: checkName(s)})
	}
	xp := rules.Stat{Key: "xp_value", Label: "XP value", Count: true, Total: p.experience([]*model.Character{p.c})}
	if p.isPC() {
		xp = p.Count(p.c, book.KeyXP)
		xp.Note = fmt.Sprintf("of %d", xpFor(p.level()+1))
	}
	return append(tiles, p.Count(p.c, keyLevel), xp)
}

func (p profile) combatTiles() rules.Tiles {
	return rules.Tiles{
		{Key: keyDefense, Label: "Defense", Total: p.defense(false)},
		{Key: keyDR, Label: "DR", Total: p.dr},
		{Key: keyMaxHP, Label: "Max HP", Total: p.maxHP},
		{Key: keyInitiative, Label: "Initiative", Total: p.initiative, Signed: true},
		{Key: keyPowerDC, Label: "Power DC", Total: p.powerDC},
		{Key: keySpeed, Label: "Speed", Total: p.speed, Note: "ft"},
	}
}

func (p profile) rollTable() (table rules.Table) {
	add := func(key, action, note string, total model.Total) {
		table = append(table, rules.Row{
			Name: action, Action: action, Note: note,
			Stats: []rules.Stat{{Key: key, Label: action, Total: total, Signed: true, Action: action}},
		})
	}
	for _, s := range stats {
		add(checkKey(s), checkName(s), book.If(s == charisma && p.hasLowCharisma(), "NPCs react badly"), p.check(s))
	}
	add(saveKey(will), saveName(will), "mind and Force", p.save(will))
	add(saveKey(agility), saveName(agility), "dodging", p.save(agility))
	return table
}

func (p profile) attacks() (attacks []rules.Attack) {
	for _, w := range p.allWeapons() {
		rolled, bonus := p.damage(w)
		note := p.weaponNote(w)
		if p.stowed(w) {
			note = "stowed"
		}
		source := rules.DiceTerm{Source: p.damageSource(w), Dice: rolled, House: w.House != ""}
		attacks = append(attacks, rules.Attack{
			Name:   w.Name,
			Bonus:  rules.Stat{Key: bonusKey(w), Label: w.Name + " attack", Total: p.attackBonus(w), Signed: true, Action: w.Name},
			Damage: rules.Stat{Key: damageKey(w), Label: w.Name + " damage", Total: bonus, Dice: rolled, DiceTerms: []rules.DiceTerm{source}},
			Note:   note,
		})
	}
	return attacks
}

// powerBlocks also lists what the rules no longer have, so that it can be taken off.
func (p profile) powerBlocks() []rules.Block {
	chips, gifts := rules.Chips{Groups: []string{book.GroupPowers, groupTalents}}, rules.Settings{}
	for _, learned := range p.c.Learned {
		pw := p.powers[learned.Name]
		if pw == nil {
			chips.Items = append(chips.Items, rules.Chip{Name: learned.Name, Learned: true, Idle: "not in these rules"})
			continue
		}
		chips.Items = append(chips.Items, p.chip(pw))
		if p.isPC() {
			gifts = append(gifts, p.Settings(p.c, giftKey(pw.Name))...)
		}
	}
	blocks := []rules.Block{chips}
	if p.c.Knows(deflect) {
		defense := rules.Stat{Key: keyRangedDefense, Label: "Ranged Defense", Total: p.defense(true)}
		blocks = append(blocks, rules.Table{{Name: defense.Label, Stats: []rules.Stat{defense}, Note: "with " + deflect}})
	}
	if len(gifts) > 0 {
		blocks = append(blocks, gifts)
	}
	return blocks
}

func (p profile) chip(pw *power) rules.Chip {
	chip := rules.Chip{
		Name: pw.Name, Summary: pw.explain(), Learned: true,
		Idle: book.If(pw.Name == deflect && !p.holdsSaber(), "only with a lightsaber in hand"),
	}
	if pw.Save != "" {
		chip.Facts = append(chip.Facts, fmt.Sprintf("DC %d", p.powerDC.Value()))
	}
	if rolled, bonus := pw.amount(p); pw.Target != passive && !pw.Dice.IsZero() {
		chip.Facts = append(chip.Facts, rolled.Plus(bonus.Value()).String())
	}
	if p.gifted(pw.Name) {
		chip.Facts = append(chip.Facts, "gift")
	}
	return chip
}
