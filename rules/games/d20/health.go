package d20

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// Health is kept as wounds, so that it follows a change of the maximum.
const tallyWounds = "wounds"

// tallyRested is how far into a day, which begins with its night, the character's recovery has got.
const tallyRested = "minutes_rested"

func (p profile) hp() int { return max(0, p.fullHP-p.c.Count(tallyWounds)) }

// down reports whether the character is out of the fight.
func (p profile) down() bool { return p.downedBy != "" || p.hp() == 0 }

// helpless says why the character can do nothing at all.
func (p profile) helpless() string {
	if p.heldBy != "" {
		return p.c.Name + " is " + p.heldBy
	}
	if p.hp() == 0 {
		return p.c.Name + " is down"
	}
	return ""
}

func (p profile) health() rules.Health {
	return rules.Health{Left: p.hp(), Max: p.fullHP, Down: p.down()}
}

func (p profile) status() rules.Status {
	status := rules.Status{Summary: book.JoinGiven(" · ", book.Who(p.c, p.c.Choices.Text(keySpecies)), fmt.Sprintf("Level %d", p.level())), Reminder: p.reminder()}
	if p.hp() == 0 {
		status.States = []rules.Badge{{Text: "Down", Tone: rules.Danger}}
	}
	return status
}

func (p profile) initiativeRoll() (dice.Expr, model.Total) { return d20, p.initiative }

// changeHP keeps hit points between 0 and the maximum.
func (s *set) changeHP(r *rules.Resolution, f *rules.Figure, by int) {
	p := s.Of(f)
	was, full := p.hp(), max(0, p.fullHP)
	now := min(max(0, was+by), full)
	r.SetCount(f, tallyWounds, full-now, model.Forever)
	if now < was || now == full {
		r.SetCount(f, tallyRested, 0, model.Forever)
	}
	r.Note(f, model.HealthChange, "HP", was, now)
}

func (s *set) ChangeHealth(r *rules.Resolution, f *rules.Figure, kind model.HealthKind, amount int) {
	if kind == model.Heal {
		s.changeHP(r, f, amount)
		return
	}
	s.changeHP(r, f, -amount)
	if amount > 0 && f.Has(concentrating) && s.Of(f).hp() > 0 {
		s.keepConcentrating(r, f)
	}
}

// PassTime heals for each night's rest: one in the first stretch of that length, and one more each day after.
// The minutes carry over, until a new wound or a rest begins the count again.
func (s *set) PassTime(r *rules.Resolution, f *rules.Figure, span rules.Span) {
	if f.Count(tallyWounds) == 0 {
		return
	}
	before, night := f.Count(tallyRested), int(s.house.Hours(houseRestHours).Minutes())
	if span.Night {
		before = 0
	}
	after := before + int(span.Length.Minutes())
	r.SetCount(f, tallyRested, after%book.MinutesInDay, model.Forever)
	nightsIn := func(minutes int) int { return (minutes + book.MinutesInDay - night) / book.MinutesInDay }
	if nights := nightsIn(after) - nightsIn(before); nights > 0 {
		s.house.Cite(r, houseRestHealing, houseRestHours)
		const roundUp = 99 // so that a small share still heals
		r.ChangeHealth(s, f, model.Heal, nights*((s.Of(f).fullHP*s.house.Int(houseRestHealing)+roundUp)/100))
	}
}

func (s *set) experience(beaten []*model.Character) (total model.Total) {
	for _, c := range beaten {
		total = append(total, model.Term{Source: c.Name, Amount: s.OfCharacter(c).level() * s.house.Int(houseXPPerLevel), House: true})
	}
	return total
}
