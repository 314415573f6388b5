package gurps

import (
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	// HP and FP are kept as what has been lost, so that they follow a change of the maximum.
	tallyWounds  = "wounds"
	tallyFatigue = "fatigue"
	// tallyFreeFatigue is how much of Combat Focus's fatigue has been used this turn.
	tallyFreeFatigue = "free_fatigue"

	reeling = "Reeling"
	tired   = "Tired"
)

func (p profile) hp() int { return p.maxHP.Value() - p.c.Count(tallyWounds) }
func (p profile) fp() int { return p.maxFP.Value() - p.c.Count(tallyFatigue) }

// low reports whether less than a third is left.
func low(now, full int) bool { return 3*now < full }

func (p profile) reeling() bool { return p.c.Count(tallyWounds) > 0 && low(p.hp(), p.maxHP.Value()) }
func (p profile) tired() bool   { return p.c.Count(tallyFatigue) > 0 && low(p.fp(), p.maxFP.Value()) }

func (p profile) destroyed() bool {
	wounds := p.c.Count(tallyWounds)
	return wounds > 0 && wounds >= (1+deathMultiple)*p.maxHP.Value()
}

func (p profile) dead() bool { return p.c.Has(dead) || p.destroyed() }

func (p profile) collapsed() bool { return p.c.Count(tallyFatigue) > 0 && p.fp() <= -p.maxFP.Value() }

// unconsciousOrDead is deeper than a sleep or a trance.
func (p profile) unconsciousOrDead() bool { return p.c.Has(unconscious) || p.collapsed() || p.dead() }

// orCollapsed returns a condition's name or, without one, what wounds or fatigue have made of the character.
func (p profile) orCollapsed(condition string) string {
	switch {
	case condition != "":
		return condition
	case p.destroyed():
		return dead
	case p.collapsed():
		return unconscious
	default:
		return ""
	}
}

// down reports whether the character is out of the fight.
func (p profile) down() bool { return p.orCollapsed(p.downedBy) != "" }

// helpless says why the character can take no manoeuvre.
func (p profile) helpless() string {
	if name := p.orCollapsed(p.heldBy); name != "" {
		return p.c.Name + " is " + name
	}
	return ""
}

func (p profile) health() rules.Health {
	return rules.Health{Left: p.hp(), Max: p.maxHP.Value(), Down: p.down()}
}

func (p profile) status() rules.Status {
	status := rules.Status{Summary: p.summary(), Reminder: p.reminder()}
	state := func(applies bool, name string, tone rules.Tone) {
		if applies && !p.c.Has(name) {
			status.States = append(status.States, rules.Badge{Text: name, Tone: tone})
		}
	}
	alive := !p.dead()
	state(p.destroyed(), dead, rules.Danger)
	state(alive && p.collapsed(), unconscious, rules.Danger)
	state(alive && low(p.hp(), p.maxHP.Value()), reeling, rules.Warning)
	state(alive && p.tired(), tired, rules.Warning)
	state(p.fallen(), rules.Fallen, rules.Danger)
	return status
}

// summary leaves out the points, which take the whole sheet to add up.
func (p profile) summary() string {
	if concept := book.JoinGiven(" ", p.c.Choices.Text(keySpecies), p.c.Choices.Text(keyConcept)); concept != "" {
		return concept
	}
	return "DX " + strconv.Itoa(p.bought(dx)) + " · HT " + strconv.Itoa(p.bought(ht))
}

func (p profile) initiativeRoll() (dice.Expr, model.Total) { return dice.Expr{}, p.initiative() }

func (s *set) tieBreak(f *rules.Figure) int { return s.Of(f).from(dx).Value() }

func (s *set) changeHP(r *rules.Resolution, f *rules.Figure, by int) {
	was := s.Of(f).hp()
	tally(r, f, tallyWounds, -by, model.Forever)
	if wounds := f.Count(tallyWounds); f.Count(tallyGiven) > wounds {
		r.SetCount(f, tallyGiven, wounds, model.Forever)
	}
	if f.Count(tallyWounds) == 0 {
		resetCounts(r, f, tallyMending, tallyTended)
	}
	r.Note(f, model.HealthChange, "HP", was, s.Of(f).hp())
}

func (s *set) changeFP(r *rules.Resolution, f *rules.Figure, by int) {
	was := s.Of(f).fp()
	tally(r, f, tallyFatigue, -by, model.Forever)
	if f.Count(tallyFatigue) == 0 {
		resetCounts(r, f, tallyResting)
	}
	r.Note(f, model.NumberChange, "FP", was, s.Of(f).fp())
}

// The changes of health that only these rules have.
const (
	fatigueLoss model.HealthKind = "fatigue"
	hpDrain     model.HealthKind = "drain"
	// turnRolls are the HT rolls that begin a turn.
	turnRolls model.HealthKind = "turn"
)

func (s *set) ChangeHealth(r *rules.Resolution, f *rules.Figure, kind model.HealthKind, amount int) {
	switch kind {
	case model.Heal:
		s.regain(r, f, amount)
	case fatigueLoss:
		s.loseFatigue(r, f, amount)
	case hpDrain:
		s.drain(r, f, amount)
	case turnRolls:
		s.rollToStayConscious(r, f)
	default:
		s.wound(r, f, amount)
	}
}

// regain wakes the unconscious once they are above 0 HP. Only the GM can take off Dead.
func (s *set) regain(r *rules.Resolution, f *rules.Figure, amount int) {
	s.changeHP(r, f, amount)
	if amount > 0 && s.Of(f).hp() > 0 {
		wake(r, f)
	}
}

// loseFatigue takes it off. What is lost below 0 costs as many hit points.
func (s *set) loseFatigue(r *rules.Resolution, f *rules.Figure, amount int) {
	p := s.Of(f)
	was := p.fp()
	s.changeFP(r, f, -min(amount, max(0, was+p.maxFP.Value())))
	s.drain(r, f, amount-max(0, was))
	s.dropIfHelpless(r, f)
}

// spendFatigue takes the fatigue of the character's own efforts, which Combat Focus or a Force Point can pay for.
func (s *set) spendFatigue(r *rules.Resolution, f *rules.Figure, amount int) {
	if amount == 0 {
		return
	}
	p := s.Of(f)
	if spare := min(amount, p.effectAmount(keyFreeFatigue)-f.Count(tallyFreeFatigue)); spare > 0 {
		tally(r, f, tallyFreeFatigue, spare, model.Turn)
		r.Remark(f, "Combat Focus saves "+strconv.Itoa(spare)+" FP")
		amount -= spare
	}
	if amount > 0 && p.forcePoints > 0 && r.Offer(f, pointOnFatigue, "saves "+strconv.Itoa(p.pointEffect(1))+" FP") {
		s.spendForcePoints(r, f, 1)
		amount -= p.pointEffect(1)
	}
	if amount > 0 && s.offerDark(r, f, darkOnFatigue, "saves "+strconv.Itoa(darkFactor)+" FP") {
		s.gainDark(r, f, 1)
		amount -= darkFactor
	}
	if amount > 0 {
		r.Expend(f, "Fatigue", amount)
		r.ChangeHealth(s, f, fatigueLoss, amount)
	}
}
