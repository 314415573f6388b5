package m20

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

func (s *set) Create(r *rules.Resolution, f *rules.Figure, given model.Values) {
	choices := model.Values{}
	maps.Copy(choices, given)
	fill := func(key string, value model.Value) {
		if !choices.Has(key) {
			choices[key] = value
		}
	}
	if choices.Has(keyHitDice) || (f.Kind != model.PC && !choices.Has(keyClass)) {
		fill(keyHitDice, model.Number(choices.IntOr(keyLevel, 1)))
		delete(choices, keyLevel)
		if choices.Int(keyHP) > 0 {
			fill(keyMaxHP, choices[keyHP])
		}
	} else {
		for _, key := range []string{keySpecies, keyClass, keyLevel, strength.key, dexterity.key, mind.key} {
			fill(key, s.Field(key).Default)
		}
		roll := func(key, label string, expr dice.Expr) {
			if !choices.Has(key) {
				choices[key] = model.Number(r.Roll(rules.Ask{Role: model.Check, Owner: f, Label: label, Dice: expr}).Total)
			}
		}
		roll(keyHPRolls, "Hit points", dice.D(choices.Int(keyLevel), 6))
		roll(book.KeyCredits, "Credits", s.startingCredits(choices))
	}
	s.store(r, f, choices)
}

func (s *set) startingCredits(choices model.Values) dice.Expr {
	class := s.classes[choices.Text(keyClass)]
	if class == nil {
		return dice.Expr{}
	}
	if field := s.affinities[choices.Text(keyAffinity)]; field != nil && class.Focus > 0 {
		return cmp.Or(field.Credits, class.Credits)
	}
	return class.Credits
}

func (s *set) Assign(r *rules.Resolution, f *rules.Figure, values model.Values) {
	before := s.Of(f)
	hp, darkSide := before.hp(), f.Choices.Int(book.KeyDarkSide)
	if before.antagonist() && values.Has(keyLevel) {
		values = maps.Clone(values)
		values[keyHitDice] = values[keyLevel]
		delete(values, keyLevel)
	}
	if was := f.Choices.Text(keyWeapon); values.Has(keyWeapon) && values.Text(keyWeapon) != was && f.Item(was) != nil {
		r.Edit(f).Item(was).Stowed = true // the stat line's new weapon takes its place
	}
	s.store(r, f, values)
	r.Note(f, model.HealthChange, "HP", hp, s.Of(f).hp())
	r.Note(f, model.DarkChange, "Dark side", darkSide, f.Choices.Int(book.KeyDarkSide))
}

func (s *set) store(r *rules.Resolution, f *rules.Figure, values model.Values) {
	c := r.Edit(f)
	book.Store(c, values, keyHP, keyStrLost)
	if values.Has(keyStrLost) {
		c.SetCount(keyStrLost, values.Int(keyStrLost), model.Forever)
	}
	if values.Has(keyHP) {
		r.Fail(book.SetHealth(c, tallyWounds, values.Int(keyHP), s.OfCharacter(c).maxHP.Value()))
	}
}

func (s *set) Stock(r *rules.Resolution, f *rules.Figure, name string, rolled bool) {
	stock, c := s.antagonists[name], r.Edit(f)
	stock.Fill(c)
	low, high := stock.Health.Bounds()
	health := (low + high) / 2
	if rolled {
		health = r.Roll(rules.Ask{Role: model.Check, Owner: f, Label: "Hit points", Dice: stock.Health}).Total
	}
	c.Choose(keyMaxHP, model.Number(health))
	if stock.Weapon != "" {
		c.Choose(keyWeapon, model.Text(stock.Weapon))
		c.Choose(keyDamage, model.Text(stock.Damage.String()))
	}
	if w := s.weapons[stock.Weapon]; w != nil && !w.Innate && c.Item(w.Name) == nil {
		c.Add(w.Name, 1)
	}
	if stock.Armored {
		c.Choose(keyArmor, model.Text(trooperArmor))
	}
	for i, field := range stock.Affinities {
		c.Choose([]string{keyAffinity, keySpeciesAffinity}[i], model.Text(field))
	}
	if stock.Price > 0 {
		c.Notes += fmt.Sprintf(" Costs %d credits.", stock.Price)
	}
}

const (
	inputHPDie = "hp_die"
	inputRaise = "raise"
)

func (s *set) nextLevel(c *model.Character) rules.Form {
	p := s.OfCharacter(c)
	next := p.level() + 1
	if p.antagonist() || next > maxLevel {
		return rules.Form{}
	}
	form := rules.Form{
		Title:   fmt.Sprintf("Level %d", next),
		Summary: "+1d6 hit points, +1 to attacks and +1 to every skill. Experience returns to 0.",
		Fields:  []rules.Field{book.Optional(book.Number(inputHPDie, "Hit point d6", 1, 6, 0), "roll")},
	}
	if xp := c.Choices.Int(book.KeyXP); xp < p.xpNeeded() {
		form.Summary += fmt.Sprintf(" %s has only %d of the %d XP that it takes.", c.Name, xp, p.xpNeeded())
	}
	if next%levelsPerStat == 0 && !p.has(droid) {
		form.Fields = append(form.Fields, book.Optional(book.Choice(inputRaise, "Raise by 1", statOptions()), "later"))
	}
	return form
}

func (s *set) levelUp(r *rules.Resolution, f *rules.Figure, choices model.Values) {
	die := choices.Int(inputHPDie)
	if die == 0 {
		die = r.Roll(rules.Ask{Role: model.Check, Owner: f, Label: "Hit points", Dice: dice.D(1, 6)}).Total
	}
	book.NoteShortfall(r, f, s.Of(f).xpNeeded())
	before, c := s.Of(f), r.Edit(f)
	level, maxHP := before.level(), before.maxHP.Value()
	c.Choose(keyLevel, model.Number(level+1))
	c.Choose(keyHPRolls, model.Number(c.Choices.Int(keyHPRolls)+die))
	c.Choose(book.KeyXP, model.Number(0))
	if raised := statLabelled(choices.Text(inputRaise)); slices.Contains(stats, raised) {
		score := s.OfCharacter(c).score(raised).Value()
		c.Choose(raised.gainKey, model.Number(c.Choices.Int(raised.gainKey)+1))
		r.Note(f, model.NumberChange, raised.label, score, s.OfCharacter(c).score(raised).Value())
	}
	r.Note(f, model.NumberChange, "Max HP", maxHP, s.OfCharacter(c).maxHP.Value())
}
