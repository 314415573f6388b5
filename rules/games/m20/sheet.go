package m20

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (p profile) sheet() rules.Sheet {
	sheet := rules.Sheet{
		Attacks: p.attacks(), Problems: p.problems(), ToChoose: p.toChoose(),
		Glance: []string{keyAC, physical.key, force.key, keyInitiative},
		Extra:  []rules.Stat{{Key: keyHP, Label: "HP", Count: true, Total: book.Term("Max HP", p.maxHP.Value()).Plus("Wounds", p.hp()-p.maxHP.Value())}},
	}
	buildTitle := statLine
	sheet.Identity = book.Map(p.npcIdentity(), func(field rules.Field) rules.Setting { return book.Setting(p.c, field) })
	if !p.antagonist() {
		buildTitle, sheet.Identity = "Build", append(p.Settings(p.c, keySpecies, keyClass), p.GivenJob(p.c)...)
	}
	darkSide := p.Count(p.c, book.KeyDarkSide)
	darkSide.Note = book.If(p.nearFall(), book.NearFall)
	sheet.Sections = []rules.Section{
		{Title: "Stats", Badge: p.statBadge(), Blocks: []rules.Block{p.statTiles(), p.combatTiles()}},
		{Title: "Health", Blocks: []rules.Block{p.track()}},
		{Title: "Skills", Column: rules.Left, Blocks: []rules.Block{p.skillTable()}},
		{Title: "Attacks", Column: rules.Right, Blocks: []rules.Block{book.AttackTable(sheet.Attacks)}},
		{Title: "Dark side", Column: rules.Left, Blocks: []rules.Block{
			rules.Pips{Stat: darkSide, Max: p.score(mind).Value(), Tone: rules.Danger},
		}},
		{Title: buildTitle, Column: rules.Left, Blocks: []rules.Block{p.buildSettings()}},
	}
	if abilities := p.abilityChips(); len(abilities.Items)+len(abilities.Groups) > 0 {
		sheet.Sections = append(sheet.Sections, rules.Section{Title: groupAbilities, Column: rules.Right, Blocks: []rules.Block{abilities}})
	}
	if powers := p.powerChips(); p.has(forceUser) || len(powers.Items) > 0 {
		sheet.Sections = append(sheet.Sections, rules.Section{Title: book.GroupPowers, Column: rules.Right, Blocks: []rules.Block{powers}})
	}
	return sheet
}

func (p profile) statBadge() rules.Badge {
	if left := p.statPointsLeft(); left > 0 {
		return rules.Badge{Text: fmt.Sprintf("%d to raise, under Build", left), Tone: rules.Warning}
	}
	return rules.Badge{}
}

func (p profile) statTiles() (tiles rules.Tiles) {
	for _, s := range stats {
		setting := p.Setting(p.c, s.key)
		setting.Value = model.Number(p.fullScore(s)[0].Amount)
		tiles = append(tiles, rules.Stat{Key: s.key, Label: s.label, Total: p.score(s), Note: book.Signed(p.bonus(s)), Setting: setting})
	}
	if p.antagonist() {
		return append(tiles, p.Count(p.c, keyHitDice), rules.Stat{Key: "xp_value", Label: "XP value", Count: true, Total: book.Term("Hit dice", p.level()).Plus("Special abilities", p.xpValue()-p.level())})
	}
	xp := p.Count(p.c, book.KeyXP)
	xp.Note = fmt.Sprintf("of %d", p.xpNeeded())
	return append(tiles, p.Count(p.c, keyLevel), xp, p.Count(p.c, book.KeyCredits))
}

func (p profile) combatTiles() rules.Tiles {
	attack := func(r reach, label string) rules.Stat {
		return rules.Stat{Key: reachKey(r), Label: label, Signed: true, Total: p.adjusted(p.baseAttack(r, ""), keyAttack, reachKey(r))}
	}
	return rules.Tiles{
		{Key: keyAC, Label: "AC", Total: p.ac},
		{Key: keyMaxHP, Label: "Max HP", Total: p.maxHP},
		attack(melee, "Melee"), attack(gun, "Ranged"),
		{Key: keyInitiative, Label: "Initiative", Total: p.initiative, Signed: true},
		{Key: keySpeed, Label: "Speed", Total: p.speed(), Note: "ft"},
	}
}

func (p profile) track() rules.Track {
	track := rules.Track{{Label: "HP", Now: p.hp(), Max: p.maxHP.Value()}}
	if p.antagonist() && p.house.On(houseOutAtZero) {
		return track
	}
	full := p.fullStrength.Value()
	return append(track, rules.Segment{Label: strength.label, Now: max(0, full-p.c.Count(keyStrLost)), Max: full})
}

func (p profile) skillTable() (table rules.Table) {
	for _, s := range skills {
		row := rules.Row{Name: s.label, Action: s.label, Stats: []rules.Stat{{Key: s.key, Label: s.label, Total: p.rank(s), Signed: true, Action: s.label}}}
		if s.stat != (stat{}) {
			row.Note = fmt.Sprintf("%+d with %s", p.check(s, s.stat).Value(), s.stat.label)
		}
		table = append(table, row)
	}
	return table
}

func (p profile) attacks() (attacks []rules.Attack) {
	for _, w := range p.ownedWeapons() {
		rolled, bonus := p.damage(w)
		note := "stowed"
		if p.wields(w.Name) {
			note = book.If(w.Harm.setsDC(), "DC; ") + p.weaponNote(w)
		}
		attacks = append(attacks, rules.Attack{
			Name: w.Name, Note: note,
			Bonus:  rules.Stat{Key: bonusKey(w), Label: w.Name + " attack", Total: p.attackBonus(w), Signed: true, Action: w.Name},
			Damage: rules.Stat{Key: damageKey(w), Label: w.Name + " damage", Total: bonus, Dice: rolled},
		})
	}
	return attacks
}

func (p profile) abilityChips() (chips rules.Chips) {
	if p.antagonist() {
		chips.Groups = []string{groupAbilities}
	}
	for _, a := range p.Ability {
		if p.has(a.Name) && (a.Name != classAffinity || p.c.Knows(a.Name)) {
			chips.Items = append(chips.Items, rules.Chip{Name: a.Name, Summary: a.Summary, Learned: p.c.Knows(a.Name), Idle: p.armorBlocks(a.Name)})
		}
	}
	for _, a := range p.affinitiesHeld() {
		summary := "May re-roll a check in this field" + book.If(a.onceATurn, ", once a turn") + "."
		chips.Items = append(chips.Items, rules.Chip{Name: a.field + " affinity", Summary: summary, Idle: a.idle})
	}
	return chips
}

func (p profile) powerChips() rules.Chips {
	chips := rules.Chips{Groups: []string{book.GroupPowers}}
	for i := range p.Power {
		pw := &p.Power[i]
		if !p.knowsPower(pw) {
			continue
		}
		roll := book.If(pw.Kind != negatePower, "Force "+book.Signed(p.rank(force).Value()))
		if damage := pw.damage(p); !damage.IsZero() {
			roll += ", " + damage.String()
		}
		chips.Items = append(chips.Items, rules.Chip{
			Name: pw.Name, Summary: pw.Summary + book.If(pw.Dark, " Gives a dark side point."), Learned: p.c.Knows(pw.Name),
			Facts: []string{fmt.Sprintf("%d HP", pw.Cost), roll}, Idle: p.cannotUseForce(),
		})
	}
	for _, learned := range p.c.Learned { // listed so that it can be taken off
		if !p.learnable(learned.Name) {
			chips.Items = append(chips.Items, rules.Chip{Name: learned.Name, Learned: true, Idle: "not in these rules"})
		}
	}
	return chips
}

// buildSettings are the choices that apply to this character, and any other that has been made.
func (p profile) buildSettings() rules.Settings {
	keys := []string{keyHPRolls}
	switch {
	case p.antagonist():
		keys = []string{keyMaxHP, keyAC, keyArmor, keyWeapon, keyAttack, keyDamage}
	case p.has(classAffinity):
		keys = append(keys, keyFocus, keyAffinity)
	}
	if p.race != nil && p.race.Custom {
		keys = append(keys, keySpeciesName, keyTemplate1, keyTemplate2)
	}
	if p.boughtAffinity() {
		keys = append(keys, keySpeciesAffinity)
	}
	for _, s := range stats {
		if p.statPointsEarned() > 0 || p.c.Choices.Int(s.gainKey) > 0 {
			keys = append(keys, s.gainKey)
		}
	}
	if p.c.Kind != model.PC || p.c.Choices.Has(book.KeySize) {
		keys = append(keys, book.KeySize)
	}
	others := []string{keyMaxHP, keyAC, keyArmor, keyWeapon, keyAttack, keyDamage}
	for _, s := range skills {
		others = append(others, s.key)
	}
	if p.antagonist() {
		others = append(others, keyAffinity, keySpeciesAffinity)
	}
	for _, key := range others {
		if p.c.Choices.Has(key) && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return p.Settings(p.c, keys...)
}
