package gurps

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
	sheet := rules.Sheet{
		Identity: p.Settings(p.c, keyConcept), Problems: p.problems(), ToChoose: p.toChoose(), Glance: []string{keyDodge, keyParry, keyDR, keyFP, keyForcePoints},
		Extra: []rules.Stat{{Key: keyInitiative, Label: "Turn order", Total: p.initiative(), Parts: quarters}},
	}
	if p.c.Choices.Has(keySpecies) || !p.c.Choices.Has(keyConcept) { // a concept often names the species
		sheet.Identity = p.Settings(p.c, keySpecies, keyConcept)
	}
	var attacks rules.Table
	for _, w := range p.arsenal() {
		line := p.attackLine(w)
		sheet.Attacks = append(sheet.Attacks, line)
		attacks = append(attacks, rules.Row{Name: w.Name, Stats: []rules.Stat{line.Bonus, line.Damage}, Note: line.Note, Action: line.Bonus.Action, Own: w.own})
	}
	skills, untrained := p.skillTable()
	sheet.Extra = append(sheet.Extra, untrained...)
	sheet.Sections = []rules.Section{
		{Title: "Attributes", Badge: p.pointsBadge(), Blocks: []rules.Block{p.attributeTiles(), p.combatTiles()}},
		{Title: "Health", Blocks: p.healthBlocks()},
		{Title: groupSkills, Column: rules.Left, Blocks: []rules.Block{skills}, Adds: []string{kindSkill}},
		{Title: book.GroupAttacks, Column: rules.Right, Blocks: []rules.Block{attacks}, Adds: []string{kindWeapon}},
		{Title: "Light and dark", Column: rules.Right, Blocks: p.lightAndDark()},
		{Title: "Points", Column: rules.Left, Blocks: []rules.Block{p.pointTiles()}},
		{Title: "Paths and techniques", Blocks: p.forceBlocks()},
		{Title: groupTraits, Blocks: []rules.Block{p.traitChips()}, Adds: []string{kindTrait}},
	}
	if p.c.Kind != model.PC || slices.ContainsFunc([]string{keyDodge, keyParry, keyBlock, keyNoPunch}, p.c.Choices.Has) || p.statLineWeapon() != nil {
		line := p.Settings(p.c, keyWeapon, keyAttack, keyDamage, keyDodge, keyParry, keyBlock, book.KeySize, keyNoPunch)
		sheet.Sections = append(sheet.Sections, rules.Section{Title: statLine, Blocks: []rules.Block{line}})
	}
	return sheet
}

// settingAt is for a number that is edited as it stands, whether or not it has been given.
func (p profile) settingAt(key string, now int) *rules.Setting {
	setting := p.Setting(p.c, key)
	setting.Value = model.Number(now)
	return setting
}

// tile is a value with the choice behind it.
func (p profile) tile(key string, total model.Total) rules.Stat {
	setting := p.Setting(p.c, key)
	return rules.Stat{Key: key, Label: setting.Label, Total: total, Parts: setting.Parts, Setting: setting}
}

// counter is a number that is simply set.
func (p profile) counter(key string, now int) rules.Stat {
	setting := p.settingAt(key, now)
	return rules.Stat{Key: key, Label: setting.Label, Total: terms(setting.Label, now), Count: true, Setting: setting}
}

func (p profile) attributeTiles() (tiles rules.Tiles) {
	for _, a := range attributes {
		tile := p.tile(a.key, p.shocked(p.score(a), a))
		tile.Setting, tile.Action = p.settingAt(a.key, p.bought(a)), a.checkName()
		if rolled := p.orForceUse(tile.Total, forcePerception).Value(); a == per && rolled > tile.Total.Value() {
			tile.Note = fmt.Sprintf("rolls %d", rolled)
		}
		tiles = append(tiles, tile)
	}
	return tiles
}

func (p profile) combatTiles() rules.Tiles {
	with := p.bestParry(anyWeapon)
	speed, move := p.tile(keyBasicSpeed, p.basicSpeed()), p.tile(keyMove, p.move())
	bought := p.bought(dx) + p.bought(ht) + p.speedSteps()
	speed.Setting, move.Setting = p.settingAt(keyBasicSpeed, bought), p.settingAt(keyMove, bought/int(quarters)+p.moveSteps())
	tiles := rules.Tiles{
		speed, move, {Key: keyDodge, Label: dodging, Total: p.dodge()},
	}
	if with != nil {
		tiles = append(tiles, rules.Stat{Key: keyParry, Label: parrying, Total: with.parry, Note: with.Name})
	}
	if p.holdsShield() {
		tiles = append(tiles, rules.Stat{Key: keyBlock, Label: blocking, Total: p.block()})
	}
	return append(tiles, p.tile(keyDR, p.dr), rules.Stat{Key: keyResistance, Label: "Resistance", Total: p.resistance(), Note: "to powers"})
}

func (p profile) healthBlocks() []rules.Block {
	return []rules.Block{
		rules.Track{{Label: "HP", Now: max(0, p.hp()), Max: p.maxHP.Value()}},
		rules.Tiles{p.counter(keyHP, p.hp()), p.tile(keyMaxHP, p.maxHP), p.counter(keyFP, p.fp()), p.tile(keyMaxFP, p.maxFP)},
	}
}

func (p profile) pointTiles() rules.Tiles {
	earned := p.counter(keyPoints, p.c.Choices.Int(keyPoints))
	earned.Key = "earned_points"
	return rules.Tiles{
		{Key: keyPoints, Label: "Points", Total: p.points(), Note: "spent"}, earned,
		{Key: "unspent_points", Label: "Unspent points", Total: p.unspent(), Count: true},
		p.counter(book.KeyCredits, p.c.Choices.Int(book.KeyCredits)),
	}
}

// skillTable has a row for Force Use and for each skill that has been learned. The defaults of the rest are returned apart.
func (p profile) skillTable() (table rules.Table, untrained []rules.Stat) {
	for _, t := range p.trainings() {
		action := p.skillCheck(t).title
		stat := rules.Stat{Key: t.Key, Label: t.Name, Total: p.shocked(p.skillLevel(t), t.base()), Action: action}
		row := rules.Row{Name: t.Name, Stats: []rules.Stat{stat}, Action: action, Note: "untrained", Own: t.entry != nil}
		if t.level > 0 {
			row.Note = fmt.Sprintf("%s/%s [%d]", t.base().label, initials(t.Difficulty), p.skillCost(t))
		}
		switch {
		case t.entry != nil:
			row.Name, row.Note = t.entry.Name, book.JoinGiven(" · ", row.Note, t.entry.Values.Text(formNote))
		case t.level == 0 && t.Name != forceUse:
			untrained = append(untrained, stat)
			continue
		default:
			row.Setting = p.Setting(p.c, t.Key)
		}
		table = append(table, row)
	}
	return table, untrained
}

// initials shortens a difficulty as GURPS sheets do, to E, A, H or VH.
func initials(words string) (short string) {
	for word := range strings.FieldsSeq(words) {
		short += word[:1]
	}
	return short
}

func (p profile) attackLine(w *attack) rules.Attack {
	source := rules.DiceTerm{Source: w.Name, Dice: w.dice, House: w.House.Damage != ""}
	return rules.Attack{
		Name:   w.Name,
		Bonus:  rules.Stat{Key: w.attackKey, Label: w.Name + " attack", Total: w.toHit, Action: p.attackName(w.weapon)},
		Damage: rules.Stat{Key: w.damageKey, Label: w.Name + " damage", Total: w.bonus, Dice: w.dice, DiceTerms: []rules.DiceTerm{source}},
		Note:   cmp.Or(book.If(w.unready != "", "not in hand"), w.note()),
	}
}
