package skirmish

import (
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The verdicts that are not names of conditions.
const (
	tie      = "Tie"
	recoils  = "Recoils"
	noEffect = "No effect"
)

// harm is how far a model is along the steps that stand in for hit points.
type harm int

const (
	unhurt harm = iota
	harmShaken
	harmOut
	harmDead
)

var harmConditions = [...]string{harmShaken: shaken, harmOut: outOfFight, harmDead: dead}

// temporary are the conditions that mean nothing once a model is down or rested.
var temporary = []string{grounded, prone, confused, moraleDue, controlled}

func harmOf(c *model.Character) harm {
	switch {
	case c.Has(dead):
		return harmDead
	case c.Has(outOfFight) || c.Has(fled):
		return harmOut
	case c.Has(shaken):
		return harmShaken
	default:
		return unhurt
	}
}

func (p profile) health() rules.Health { return rules.Health{Down: p.down} }

func (p profile) status() rules.Status {
	scores := "Q" + strconv.Itoa(baseQuality(p.c)) + "+ C" + strconv.Itoa(baseCombat(p.c))
	status := rules.Status{Summary: book.JoinGiven(" · ", p.c.Choices.Text(keyRank), scores), Cost: p.cost()}
	if p.fallen() {
		status.States = []rules.Badge{{Text: rules.Fallen, Tone: rules.Danger}}
	}
	return status
}

// blow is a combat roll that someone has won.
type blow struct {
	winner, loser *rules.Figure
	won, lost     score
	melee         bool
}

// land applies a blow to its loser, and returns the name of the result.
func (r *resolution) land(b blow) string {
	result := r.resultOf(b)
	switch result {
	case dead:
		r.kill(b)
	case outOfFight:
		r.worsenTo(b.loser, harmOut)
	case shaken:
		r.worsenTo(b.loser, harmShaken)
		r.Clear(b.loser, grounded)
		r.mark(b.loser, prone)
	case grounded:
		if !b.loser.Has(prone) {
			r.mark(b.loser, grounded)
		}
	}
	return result
}

func (r *resolution) resultOf(b blow) string {
	reaches := func(houseRule string) bool {
		reached := b.won.reaches(r.house.Int(houseRule), b.lost)
		if reached {
			r.house.Cite(r.Resolution, houseRule)
		}
		return reached
	}
	switch {
	case reaches(houseDeadAt), b.melee && r.Of(b.winner).has(murderous) && reaches(houseMurderous):
		return dead
	case reaches(houseOutAt), b.loser.Has(shaken) && r.decides(houseShakenOut):
		return outOfFight
	case r.decides(houseEvenShakes) && b.won.die%2 == 0:
		return shaken
	case b.melee:
		return recoils
	default:
		return grounded
	}
}

// kill deals a gory death.
func (r *resolution) kill(b blow) {
	before := len(r.losses)
	r.worsenTo(b.loser, harmDead)
	if len(r.losses) > before {
		r.losses[before].gory = true
	}
	if b.melee && r.Of(b.winner).knowsDarkForm() {
		r.gainDarkPoint(b.winner)
	}
}

// The changes of health that only these rules have.
const (
	// harmedTo has the step that is reached as its amount.
	harmedTo model.HealthKind = "harmed-to"
	routed   model.HealthKind = "routed"
)

func (r *resolution) worsenTo(f *rules.Figure, to harm) { r.suffer(f, harmedTo, int(to)) }

// suffer changes a model's health, and notes a loss.
func (r *resolution) suffer(f *rules.Figure, kind model.HealthKind, amount int) {
	wasOut := rules.Out(r.set, f)
	r.Resolution.ChangeHealth(r.set, f, kind, amount)
	if wasOut || !rules.Out(r.set, f) {
		return
	}
	r.Consequence(func() { r.release(f) })
	if f.Seat.Due == 0 {
		r.losses = append(r.losses, loss{who: f})
	}
}

// ChangeHealth moves a model along Shaken, Out of the fight and Dead: so many steps when it is hurt or healed.
func (s *set) ChangeHealth(r *rules.Resolution, f *rules.Figure, kind model.HealthKind, amount int) {
	was := harmOf(f.Character)
	var to harm
	switch kind {
	case model.Heal:
		to = max(was-harm(amount), unhurt)
	case harmedTo:
		to = max(was, harm(amount))
	case routed:
		to = max(was, harmOut)
	default:
		to = min(was+harm(amount), harmDead)
	}
	if to == was {
		return
	}
	r.Lift(f, func(e model.Effect) bool {
		return e.Name == fled || slices.Contains(harmConditions[harmShaken:], e.Name) || (to >= harmOut && slices.Contains(temporary, e.Name))
	})
	if kind == routed {
		r.Put(f, model.Effect{Name: fled})
	} else if to != unhurt {
		r.Put(f, model.Effect{Name: harmConditions[to]})
	}
}

// countLosses calls for morale. Such a death is not a gory one.
func (s *set) countLosses(base *rules.Resolution, lost []*rules.Figure) {
	r := &resolution{set: s, Resolution: base, leaving: lost}
	for _, f := range lost {
		r.losses = append(r.losses, loss{who: f})
	}
	r.settleMorale()
}

func (s *set) PassTime(r *rules.Resolution, f *rules.Figure, _ rules.Span) {
	if was := harmOf(f.Character); was != harmDead && !f.Barred(model.FromFight) {
		r.ChangeHealth(s, f, model.Heal, int(was))
		r.Lift(f, func(e model.Effect) bool { return e.Name == disarmed || slices.Contains(temporary, e.Name) })
	}
}

func (s *set) experience(beaten []*model.Character) (total model.Total) {
	for _, c := range beaten {
		total = append(total, model.Term{Source: c.Name, Amount: s.OfCharacter(c).cost() * s.house.Int(houseXP) / 100, House: true})
	}
	return total
}
