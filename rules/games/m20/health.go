package m20

import (
	"cmp"
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

func (p profile) dead() bool {
	lost := p.c.Count(keyStrLost)
	return lost > 0 && lost >= p.fullStrength.Value()
}

func (p profile) fallen() bool {
	points := p.c.Choices.Int(book.KeyDarkSide)
	return points > 0 && points >= p.score(mind).Value()
}

// nearFall reports whether the next dark side point is the one that the character falls by.
func (p profile) nearFall() bool {
	return !p.fallen() && p.c.Choices.Int(book.KeyDarkSide)+1 >= p.score(mind).Value()
}

// helpless says why the character can do nothing at all.
func (p profile) helpless() string {
	switch {
	case p.dead():
		return p.c.Name + " is dead"
	case p.hp() == 0:
		return p.c.Name + " is unconscious"
	}
	if _, heldBy := p.conditions.Hindering(p.c); heldBy != "" {
		return p.c.Name + " is " + strings.ToLower(heldBy)
	}
	return ""
}

func (p profile) health() rules.Health {
	downedBy, _ := p.conditions.Hindering(p.c)
	return rules.Health{Left: p.hp(), Max: p.maxHP.Value(), Down: p.hp() == 0 || p.dead() || downedBy != ""}
}

func (p profile) status() rules.Status {
	status := rules.Status{Summary: p.summary(), Reminder: p.reminder()}
	switch {
	case p.dead():
		status.States = []rules.Badge{{Text: "Dead", Tone: rules.Danger}}
	case p.hp() == 0:
		status.States = []rules.Badge{{Text: unconscious, Tone: rules.Danger}}
	}
	if p.fallen() {
		status.States = append(status.States, rules.Badge{Text: rules.Fallen, Tone: rules.Danger})
	}
	return status
}

func (p profile) summary() string {
	race := p.c.Choices.Text(keySpecies)
	if p.race != nil && p.race.Custom {
		race = cmp.Or(p.c.Choices.Text(keySpeciesName), race)
	}
	if p.antagonist() || p.c.Choices.Has(book.KeyJob) {
		who := book.Who(p.c, cmp.Or(race, book.If(p.has(droid), droid)))
		return book.JoinGiven(" · ", who, fmt.Sprintf("Level %d", p.level()), book.If(who == "", p.c.Choices.Text(keyWeapon)))
	}
	return strings.TrimSpace(fmt.Sprintf("%s %s %d", race, p.c.Choices.Text(keyClass), p.level()))
}

func (p profile) initiativeRoll() (dice.Expr, model.Total) { return d20, p.initiative }

func (s *set) ChangeHealth(r *rules.Resolution, f *rules.Figure, kind model.HealthKind, amount int) {
	if kind == model.Heal {
		s.restoreHealth(r, f, amount)
		return
	}
	s.takeDamage(r, f, amount)
}

// takeDamage takes it from hit points, and what is left over from STR.
func (s *set) takeDamage(r *rules.Resolution, f *rules.Figure, amount int) {
	p := s.Of(f)
	hp, missing := p.hp(), p.missingHP()
	taken := min(amount, hp)
	r.SetCount(f, tallyWounds, missing+taken, model.Forever)
	r.Note(f, model.HealthChange, "HP", hp, hp-taken)
	if amount == taken || (p.antagonist() && s.house.Decides(r, houseOutAtZero)) {
		return
	}
	left := p.fullStrength.Value() - f.Count(keyStrLost)
	s.loseStrength(r, f, max(0, min(amount-taken, left)))
}

func (s *set) loseStrength(r *rules.Resolution, f *rules.Figure, amount int) {
	before := s.Of(f).score(strength).Value()
	r.SetCount(f, keyStrLost, f.Count(keyStrLost)+amount, model.Forever)
	r.Note(f, model.NumberChange, strength.label, before, s.Of(f).score(strength).Value())
}

func (s *set) restoreHealth(r *rules.Resolution, f *rules.Figure, amount int) {
	p := s.Of(f)
	hp, missing, lost := p.hp(), p.missingHP(), f.Count(keyStrLost)
	toHP := min(amount, missing)
	toSTR := min(amount-toHP, lost)
	if lost > 0 && s.house.Decides(r, houseStrHealsFirst) {
		toSTR = min(amount, lost)
		toHP = min(amount-toSTR, missing)
	}
	s.loseStrength(r, f, -toSTR)
	r.SetCount(f, tallyWounds, missing-toHP, model.Forever)
	r.Note(f, model.HealthChange, "HP", hp, hp+toHP)
	if !wounded(f.Character) {
		r.SetCount(f, tallyRested, 0, model.Forever)
		r.Clear(f, inCare)
	}
}

func wounded(c *model.Character) bool { return c.Count(tallyWounds)+c.Count(keyStrLost) > 0 }

// PassTime heals a level's worth for each full hour. A minute with care counts as two, and odd minutes carry over.
func (s *set) PassTime(r *rules.Resolution, f *rules.Figure, span rules.Span) {
	p := s.Of(f)
	if !wounded(f.Character) || p.dead() {
		r.Clear(f, inCare)
		return
	}
	minutes := int(span.Length.Minutes())
	if span.Care || f.Has(inCare) {
		minutes *= 2
	} else if p.has(droid) && !p.carries(repair) {
		r.Remark(f, "does not heal without a tool kit")
		return
	}
	minutes += f.Count(tallyRested)
	r.SetCount(f, tallyRested, minutes%60, model.Forever)
	if minutes >= 60 {
		r.ChangeHealth(s, f, model.Heal, p.level()*(minutes/60))
	}
}

var copyNumber = regexp.MustCompile(` \d+$`)

// experience gives, for each kind of foe, its hit dice, 1 for each special ability and 1 for each doubling of their number.
func (s *set) experience(beaten []*model.Character) model.Total {
	type kind struct {
		name  string
		worth int
	}
	var kinds []kind
	counts := map[kind]int{}
	for _, c := range beaten {
		foe := kind{name: c.Name, worth: s.OfCharacter(c).xpValue()}
		if c.Kind == model.Copy {
			foe.name = copyNumber.ReplaceAllString(c.Name, "")
		}
		counts[foe]++
		if counts[foe] == 1 {
			kinds = append(kinds, foe)
		}
	}
	var total model.Total
	for _, foe := range kinds {
		doublings := bits.Len(uint(counts[foe])) - 1
		total = total.Plus(foe.name, foe.worth).Plus(fmt.Sprintf("%d of them", counts[foe]), doublings)
	}
	return total
}

func (p profile) xpValue() int {
	special := slices.DeleteFunc(slices.Clone(p.Ability), func(a ability) bool { return !a.Special || !p.has(a.Name) })
	return p.level() + len(special)
}
