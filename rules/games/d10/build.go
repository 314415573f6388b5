package d10

import (
	"fmt"
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// Create makes an NPC without a class a minion, unless it is said to be an elite.
func (s *set) Create(r *rules.Resolution, f *rules.Figure, given model.Values) {
	keys := []string{keySpecies, keyClass, keyLevel}
	if given.Has(keyThreat) || (f.Kind != model.PC && !given.Has(keyClass)) {
		keys = []string{keyThreat}
	}
	choices := rules.WithDefaults(s.Pick(keys...), nil)
	maps.Copy(choices, given)
	if choices.Has(keyThreat) && choices.Int(keyHP) > 0 && !choices.Has(keyMaxHP) {
		choices[keyMaxHP] = choices[keyHP]
	}
	s.store(r, f, choices)
}

func (s *set) Assign(r *rules.Resolution, f *rules.Figure, values model.Values) {
	before := s.Of(f)
	hp, form, light, dark := before.hp(), before.form(), f.Choices.Int(keyLightSide), f.Choices.Int(book.KeyDarkSide)
	s.store(r, f, values)
	after := s.Of(f)
	if values.Has(keyHP) {
		r.Note(f, model.HealthChange, labelHealth, hp, after.hp())
	}
	r.Note(f, model.LightChange, lightSide.label(), light, f.Choices.Int(keyLightSide))
	r.Note(f, model.DarkChange, darkSide.label(), dark, f.Choices.Int(book.KeyDarkSide))
	if after.form() != form && r.Situation.Fighting(f) {
		if f.Count(tallyForm) > 0 {
			r.Remark(f, "has already changed form this round")
		}
		countUse(r, f, tallyForm, model.Turn)
	}
}

func (s *set) store(r *rules.Resolution, f *rules.Figure, values model.Values) {
	c := r.Edit(f)
	if values.Has(keyClass) && !values.Has(keyThreat) { // a class makes a full character of a minion
		delete(c.Choices, keyThreat)
	}
	book.Store(c, values, keyHP)
	if !c.Choices.On(keyNoMask) {
		c.SetCount(tallyBreath, 0, model.Adventure)
	}
	if values.Has(keyHP) {
		c.SetCount(tallyStun, 0, model.Fight)
		r.Fail(book.SetHealth(c, tallyWounds, values.Int(keyHP), s.OfCharacter(c).maxHP.Value()))
	}
}

// Stock takes no notice of rolled health: this game has no hit dice.
func (s *set) Stock(r *rules.Resolution, f *rules.Figure, name string, _ bool) {
	stock, c := s.antagonists[name], r.Edit(f)
	stock.Fill(c)
	for _, thing := range sortedKeys(stock.Ranks) {
		learned := model.Learned{Name: thing}
		if rank := stock.Ranks[thing]; rank > 1 {
			learned.Rank = rank
		}
		c.Learned = append(c.Learned, learned)
	}
	c.Notes = stock.Summary
}

func (s *set) nextLevel(c *model.Character) rules.Form {
	p := s.OfCharacter(c)
	next := p.level() + 1
	if p.class == nil || next > maxLevel {
		return rules.Form{}
	}
	form := rules.Form{Title: fmt.Sprintf("Level %d", next), Summary: describeBonuses(s.castes[p.class.Caste].Level[next-1].Bonus) + "."}
	for _, special := range p.class.Special {
		if special.Level == next {
			form.Summary += " " + special.Summary
		}
	}
	form.Summary += " The sheet shows what there is to spend."
	grown, asked := c.Clone(), p.choices()
	grown.Choose(keyLevel, model.Number(next))
	for _, key := range s.OfCharacter(grown).choices() {
		if !slices.Contains(asked, key) && !c.Choices.Has(key) && s.Field(key).Kind == rules.ChoiceField {
			form.Fields = append(form.Fields, book.Optional(s.Field(key), "later"))
		}
	}
	return form
}

func (s *set) levelUp(r *rules.Resolution, f *rules.Figure, choices model.Values) {
	before := s.Of(f)
	level, full := before.level(), before.maxHP.Value()
	s.store(r, f, choices)
	f.Choose(keyLevel, model.Number(level+1))
	r.Note(f, model.NumberChange, "Max health", full, s.Of(f).maxHP.Value())
}

// choices are the keys of what the character's traits leave to be chosen.
func (p profile) choices() []string {
	keys := slices.Clone([]string{keyBonus1, keyBonus2}[:min(max(0, p.perk(freeAttributes)), 2)])
	if p.statLine {
		keys = nil
	}
	for _, need := range [...]struct {
		when circumstance
		key  string
	}{
		{withClassSkill, keyClassSkill}, {withClassPower, keyClassPower}, {withClassWeapon, keyClassWeapon}, {withClassAttack, keyClassAttack},
		{withOwnSaber, keyBorrowed}, {withAptitude, keyAptitude},
	} {
		if p.needs(need.when) {
			keys = append(keys, need.key)
		}
	}
	return append(keys, p.proficiencies()...)
}

// proficiencies are the keys of the weapons that the character's ranks of Proficiency pay for.
func (p profile) proficiencies() []string {
	return proficiencyKeys[:min(p.c.Rank(proficiency), len(proficiencyKeys))]
}
