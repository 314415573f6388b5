package d20

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) Create(r *rules.Resolution, f *rules.Figure, given model.Values) {
	choices := model.Values{keyLevel: model.Number(1)}
	for _, stat := range stats {
		choices[stat.key] = model.Number(s.lowestStat())
	}
	if f.Kind == model.PC {
		choices[book.KeyXP] = model.Number(xpFor(given.IntOr(keyLevel, 1)))
	} else if given.Int(keyHP) > 0 && !given.Has(strength.key) { // a quick NPC's hit points are all it has
		choices[keyMaxHP] = given[keyHP]
	}
	maps.Copy(choices, given)
	s.store(r, f, choices)
}

func (s *set) Assign(r *rules.Resolution, f *rules.Figure, values model.Values) {
	hp, darkSide := s.Of(f).hp(), f.Choices.Int(book.KeyDarkSide)
	s.store(r, f, values)
	r.Note(f, model.HealthChange, "HP", hp, s.Of(f).hp())
	r.Note(f, model.DarkChange, "Dark side", darkSide, f.Choices.Int(book.KeyDarkSide))
}

func (s *set) store(r *rules.Resolution, f *rules.Figure, values model.Values) {
	c := r.Edit(f)
	book.Store(c, values, keyHP)
	for _, pw := range s.Power {
		if key := giftKey(pw.Name); values.On(key) {
			book.Learn(c, pw.Name)
		} else if values.Has(key) {
			delete(c.Choices, key)
		}
	}
	if values.Has(keyHP) {
		r.Fail(book.SetHealth(c, tallyWounds, values.Int(keyHP), s.OfCharacter(c).maxHP.Value()))
	}
}

// Stock has no health to roll, since these rules have no hit dice.
func (s *set) Stock(r *rules.Resolution, f *rules.Figure, name string, _ bool) {
	book.Index(s.Antagonist)[name].Fill(r.Edit(f))
}

const (
	inputRaise = "raise"
	inputPick  = "pick"
)

func (s *set) nextLevel(c *model.Character) rules.Form {
	p := s.OfCharacter(c)
	next := p.level() + 1
	if next > maxLevel {
		return rules.Form{}
	}
	raisable := book.Map(stats, func(stat stat) rules.Option {
		return rules.Option{Name: stat.label, Aliases: []string{stat.name}, Summary: fmt.Sprintf("%d → %d", p.baseScore(stat), p.baseScore(stat)+1)}
	})
	form := rules.Form{
		Title: fmt.Sprintf("Level %d", next), Summary: fmt.Sprintf("+%d hit points and a stat point.", hpPerLevel),
		Fields: []rules.Field{book.Optional(book.Choice(inputRaise, "Raise by 1", raisable), "later")},
	}
	unknown := slices.DeleteFunc(s.Catalog(rules.Learnable), func(o rules.Option) bool { return c.Knows(o.Name) })
	if picksAt(next) > picksAt(next-1) && len(unknown) > 0 {
		form.Summary += " Also a power or a talent."
		form.Fields = append(form.Fields, book.Optional(book.Choice(inputPick, "Learn", unknown), "later"))
	}
	if xp := c.Choices.Int(book.KeyXP); p.isPC() && xp < xpFor(next) {
		form.Summary += fmt.Sprintf(" %s has only %d of the %d XP that it takes.", c.Name, xp, xpFor(next))
	}
	return form
}

func (s *set) levelUp(r *rules.Resolution, f *rules.Figure, choices model.Values) {
	c := r.Edit(f)
	p := s.OfCharacter(c)
	maxHP := p.maxHP.Value()
	book.NoteShortfall(r, f, xpFor(p.level()+1))
	c.Choose(keyLevel, model.Number(p.level()+1))
	if raised, ok := statByKey(strings.ToLower(choices.Text(inputRaise))); ok {
		score := p.score(raised).Value()
		c.Choose(raised.key, model.Number(min(p.baseScore(raised)+1, maxStat)))
		r.Note(f, model.NumberChange, raised.label, score, p.score(raised).Value())
		s.house.Cite(r, book.If(raised == strength, houseHPPerStr))
	}
	if pick := choices.Text(inputPick); pick != "" {
		book.Learn(c, pick)
		r.Remark(f, "learns "+pick)
	}
	r.Note(f, model.NumberChange, "Max HP", maxHP, s.OfCharacter(c).maxHP.Value())
}
