package gurps

import (
	"fmt"
	"maps"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) Create(r *rules.Resolution, f *rules.Figure, given model.Values) {
	choices := model.Values{keyForcePoints: model.Number(startingForcePoints)}
	maps.Copy(choices, given)
	// A new character is unhurt, so the HP and FP on their sheet are all they have.
	for now, full := range map[string]string{keyHP: keyMaxHP, keyFP: keyMaxFP} {
		if given.Int(now) > 0 && !given.Has(full) {
			choices[full] = given[now]
		}
	}
	s.store(r, f, choices)
	s.settle(r, f)
}

func (s *set) Assign(r *rules.Resolution, f *rules.Figure, values model.Values) {
	was := s.Of(f)
	hp, fp, points, darkSide := was.hp(), was.fp(), was.forcePoints, was.darkSide()
	if values.Int(keyPoints) != 0 && !f.Choices.Has(keyStarting) {
		r.Edit(f).Choose(keyStarting, model.Number(was.points().Value()))
	}
	s.store(r, f, values)
	now := s.Of(f)
	r.Note(f, model.HealthChange, "HP", hp, now.hp())
	r.Note(f, model.NumberChange, "FP", fp, now.fp())
	r.Note(f, model.NumberChange, labelForcePoints, points, now.forcePoints)
	r.Note(f, model.DarkChange, book.LabelDarkSide, darkSide, now.darkSide())
	s.settle(r, f)
}

func (s *set) store(r *rules.Resolution, f *rules.Figure, values model.Values) {
	c := r.Edit(f)
	book.Store(c, values, keyHP, keyFP)
	p := s.OfCharacter(c)
	if values.Has(keyHP) {
		r.Fail(book.SetHealth(c, tallyWounds, values.Int(keyHP), p.maxHP.Value()))
	}
	if values.Has(keyFP) {
		fp, full := values.Int(keyFP), p.maxFP.Value()
		if fp > full || fp < -full {
			r.Fail(fmt.Errorf("fp=%d is outside %s's range of %d to %d", fp, c.Name, -full, full))
		}
		c.SetCount(tallyFatigue, full-fp, model.Forever)
	}
}

// settle gives Force Sensitivity's free point, or takes it back, and lets a character fall.
func (s *set) settle(r *rules.Resolution, f *rules.Figure) {
	switch sensitive, given := s.Of(f).has(forceSensitivity), f.Choices.On(keyAwakened); {
	case sensitive && !given:
		r.Edit(f).Choose(keyAwakened, model.Switch(true))
		s.changeForcePoints(r, f, 1)
	case !sensitive && given:
		delete(r.Edit(f).Choices, keyAwakened)
		s.changeForcePoints(r, f, -1)
	}
	s.fallIfDue(r, f)
}

// Stock has no health to roll, since these rules have no hit dice.
func (s *set) Stock(r *rules.Resolution, f *rules.Figure, name string, _ bool) {
	s.fillFromStock(r.Edit(f), book.Index(s.Antagonist)[name])
}

func (s *set) fillFromStock(c *model.Character, a *antagonist) {
	c.Learned = append(c.Learned, a.Traits...)
	c.Choose(keyConcept, model.Text(a.Name))
	character{s, c}.giveForcePoints(startingForcePoints)
	a.Fill(c)
	for _, own := range a.Own {
		entry := model.Custom{Kind: own.Kind, Name: own.Name, Values: model.Values{}}
		for key, text := range own.Texts {
			entry.Values[key] = model.Text(text)
		}
		c.Own = append(c.Own, entry)
	}
}
