package skirmish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (p profile) sheet() rules.Sheet {
	c := p.c
	sheet := rules.Sheet{
		Identity: []rules.Setting{*p.Setting(p.c, keyRank)}, Attacks: p.attacks(), Problems: p.problems(),
		Glance: []string{keyQuality, keyCombat, keyMeleeDefense, keyRangedDefense}, Snippets: []rules.Snippet{{Label: "Profile", Text: c.Name + ": " + p.line()}},
	}
	if c.Choices.Has(book.KeySize) {
		sheet.Identity = append(sheet.Identity, *p.Setting(p.c, book.KeySize))
	}
	specials := p.ruleChips()
	if p.has(theForce) { // learned powers are shown with the others
		specials.Items = slices.DeleteFunc(specials.Items, func(chip rules.Chip) bool { return p.powers[chip.Name] != nil && p.powers[chip.Name].custom })
	}
	sheet.Sections = []rules.Section{
		{Title: "Profile", Blocks: []rules.Block{p.tiles()}},
		{Title: "Rolls", Column: rules.Left, Blocks: []rules.Block{p.rollTable(sheet.Attacks)}},
		{Title: groupSpecial, Column: rules.Right, Blocks: []rules.Block{specials}},
	}
	darkSide := p.Count(p.c, book.KeyDarkSide)
	darkSide.Note = book.If(p.nearFall(), book.NearFall)
	if !p.has(theForce) && !p.knowsDarkForm() && darkSide.Total.Value() == 0 {
		sheet.Extra = []rules.Stat{darkSide}
		return sheet
	}
	force := rules.Section{Title: theForce, Blocks: []rules.Block{rules.Pips{Stat: darkSide, Max: baseQuality(c), Tone: rules.Danger}}}
	if p.has(theForce) {
		force.Blocks = append(force.Blocks, p.powerChips())
	}
	sheet.Sections = append(sheet.Sections, force)
	return sheet
}

func (p profile) tiles() rules.Tiles {
	tiles := rules.Tiles{
		{Key: keyQuality, Label: "Quality", Total: p.quality, Note: "rolls " + p.qualityHint(), Setting: p.Setting(p.c, keyQuality), Action: qualityCheck.Name},
		{Key: keyCombat, Label: "Combat", Total: p.combat(), Setting: p.Setting(p.c, keyCombat)},
		{Key: keyCost, Label: "Cost", Total: p.costTerms(), Note: "points", Count: true},
	}
	if p.c.Kind == model.PC || p.c.Choices.Has(book.KeyXP) {
		xp := p.Count(p.c, book.KeyXP)
		xp.Note = "to spend as the GM rules"
		tiles = append(tiles, xp)
	}
	if p.c.Choices.Has(book.KeyCredits) {
		tiles = append(tiles, p.Count(p.c, book.KeyCredits))
	}
	return tiles
}

// costTerms explains cost.
func (p profile) costTerms() model.Total {
	total, quality := p.points(), baseQuality(p.c)
	return total.Plus(fmt.Sprintf("Quality %d: × %d ÷ 2, rounded up", quality, worstQuality+1-quality), p.cost()-total.Value())
}

// attacks have no damage: the margin of the combat roll decides.
func (p profile) attacks() (attacks []rules.Attack) {
	for _, w := range p.arsenal() {
		attacks = append(attacks, rules.Attack{
			Name: w.Name, Note: cmp.Or(p.cannotUse(w), p.weaponNote(w)),
			Bonus: rules.Stat{Key: w.bonusKey(), Label: w.Name + " attack", Total: p.attackBonus(w), Signed: true, Action: w.Name},
		})
	}
	return attacks
}

func (p profile) rollTable(attacks []rules.Attack) (table rules.Table) {
	for _, a := range attacks {
		table = append(table, rules.Row{Name: a.Name, Stats: []rules.Stat{a.Bonus}, Note: a.Note, Action: a.Name})
	}
	defense := func(key, label, note string, total model.Total) rules.Row {
		return rules.Row{Name: label, Note: note, Stats: []rules.Stat{{Key: key, Label: label, Total: total, Signed: true}}}
	}
	return append(table,
		defense(keyMeleeDefense, "Melee defense", "", p.meleeDefense),
		defense(keyRangedDefense, "Ranged defense", book.If(p.deflects(), "deflects"), p.defenseAgainstShots(p.deflects())))
}

// ruleChips also lists what the rules no longer have, so that it can be taken off.
func (p profile) ruleChips() rules.Chips {
	chips := rules.Chips{Groups: []string{groupSpecial, groupForms}}
	for _, t := range p.traits {
		byForm := func(l model.Learned) bool { return p.forms[l.Name] != nil && p.forms[l.Name].Grants == t.Name }
		if p.specials[t.Name] == t && !p.c.Knows(t.Name) && !slices.ContainsFunc(p.c.Learned, byForm) {
			chips.Items = append(chips.Items, p.ruleChip(t))
		}
	}
	for _, learned := range p.c.Learned {
		chip := rules.Chip{Idle: "not in these rules"}
		if t := p.specials[learned.Name]; t != nil {
			chip = p.ruleChip(t)
		} else if f := p.forms[learned.Name]; f != nil {
			chip = p.ruleChip(p.specials[f.Grants])
			chip.Summary, chip.Facts = p.explainForm(f), []string{f.Grants}
		}
		chip.Name, chip.Learned = learned.Name, true
		chips.Items = append(chips.Items, chip)
	}
	return chips
}

func (p profile) ruleChip(t *trait) rules.Chip {
	chip := rules.Chip{Name: t.Name, Summary: t.explain()}
	if p.powers[t.Name] != nil && !p.has(theForce) {
		chip.Idle = "only with " + theForce
	}
	switch t.Name {
	case deflection:
		chip.Idle = book.If(!p.deflects(), "only with a lightsaber in hand")
	case mainGauche:
		chip.Idle = book.If(p.blades() < 2, "only with two blades in hand")
	case leader:
		chip.Idle = book.If(p.has(confused), "not while Confused")
	case hero:
		if p.c.Count(tallyHero) > 0 {
			chip.Facts = []string{"re-roll spent"}
		}
	}
	return chip
}

func (p profile) powerChips() rules.Chips {
	chips := rules.Chips{Brief: true}
	for _, pw := range p.Power {
		if pw.custom {
			chips.Groups = []string{book.GroupPowers}
		}
		if p.lacksPower(&pw) == "" {
			chips.Items = append(chips.Items, rules.Chip{Name: pw.Name, Summary: pw.Summary, Learned: pw.custom})
		}
	}
	return chips
}

// line is the whole model on one line, as a squad list has it.
func (p profile) line() string {
	var has []string
	for _, w := range p.arsenal() {
		if !w.Innate {
			has = append(has, w.Name)
		}
	}
	for _, chip := range p.ruleChips().Items {
		has = append(has, chip.Name)
	}
	return book.JoinGiven(" · ", p.status().Summary, book.Plural(p.cost(), "point"), strings.Join(has, ", "))
}
