package skirmish

import (
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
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
	rattled
	downed
	killed
)

var harmConditions = [...]string{rattled: shaken, downed: outOfFight, killed: dead}

// passing are the conditions that mean nothing once a model is down or rested.
var passing = []string{grounded, prone, confused, moraleDue, controlled}

func harmOf(c *model.Character) harm {
	switch {
	case c.Has(dead):
		return killed
	case c.Has(outOfFight) || c.Has(fled):
		return downed
	case c.Has(shaken):
		return rattled
	default:
		return unhurt
	}
}

func (s *set) Health(f *rules.Figure) rules.Health { return s.vitals(f.Character) }

func (s *set) vitals(c *model.Character) rules.Health { return rules.Health{Down: s.down(c)} }

func (s *set) Status(c *model.Character) rules.Status {
	p := s.of(c)
	rank, separator := c.Choices.Text(keyRank), " · "
	if rank == "" {
		separator = ""
	}
	status := rules.Status{
		Summary: rank + separator + "Q" + strconv.Itoa(baseQuality(c)) + "+ C" + strconv.Itoa(baseCombat(c)),
		Cost:    p.cost(), Down: s.down(c),
	}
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
func (g *ruling) land(b blow) string {
	result := g.resultOf(b)
	switch result {
	case dead:
		g.kill(b)
	case outOfFight:
		g.worsenTo(b.loser, downed)
	case shaken:
		g.worsenTo(b.loser, rattled)
		g.Clear(b.loser, grounded)
		g.mark(b.loser, prone)
	case grounded:
		if !b.loser.Has(prone) {
			g.mark(b.loser, grounded)
		}
	}
	return result
}

func (g *ruling) resultOf(b blow) string {
	reaches := func(houseRule string) bool {
		reached := b.won.reaches(g.house.Int(houseRule), b.lost)
		if reached {
			g.cite(houseRule)
		}
		return reached
	}
	switch {
	case reaches(houseDeadAt), b.melee && g.of(b.winner.Character).has(murderous) && reaches(houseMurderous):
		return dead
	case reaches(houseOutAt), b.loser.Has(shaken) && g.decides(houseShakenOut):
		return outOfFight
	case g.decides(houseEvenShakes) && b.won.die%2 == 0:
		return shaken
	case b.melee:
		return recoils
	default:
		return grounded
	}
}

// kill deals a gory death.
func (g *ruling) kill(b blow) {
	before := len(g.losses)
	g.worsenTo(b.loser, killed)
	if len(g.losses) > before {
		g.losses[before].gory = true
	}
	if b.melee && g.of(b.winner.Character).knowsDarkForm() {
		g.gainDarkPoint(b.winner)
	}
}

// The changes of health that only these rules have.
const (
	// harmedTo has the step that is reached as its amount.
	harmedTo model.HealthKind = "harmed-to"
	routed   model.HealthKind = "routed"
)

func (g *ruling) worsenTo(f *rules.Figure, to harm) { g.suffer(f, harmedTo, int(to)) }

// suffer changes a model's health, and notes a loss.
func (g *ruling) suffer(f *rules.Figure, kind model.HealthKind, amount int) {
	wasOut := rules.Out(g.set, f)
	g.Resolution.ChangeHealth(g.set, f, kind, amount)
	if wasOut || !rules.Out(g.set, f) {
		return
	}
	g.Consequence(func() { g.release(f) })
	if f.Seat.Due == 0 {
		g.losses = append(g.losses, loss{who: f})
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
		to = max(was, downed)
	default:
		to = min(was+harm(amount), killed)
	}
	if to == was {
		return
	}
	r.Lift(f, func(e model.Effect) bool {
		return e.Name == fled || slices.Contains(harmConditions[rattled:], e.Name) || (to >= downed && slices.Contains(passing, e.Name))
	})
	if kind == routed {
		r.Put(f, model.Effect{Name: fled})
	} else if to != unhurt {
		r.Put(f, model.Effect{Name: harmConditions[to]})
	}
}

// CountLosses calls for morale. Such a death is not a gory one.
func (s *set) CountLosses(r *rules.Resolution, lost []*rules.Figure) {
	g := s.rule(r)
	g.leaving = lost
	for _, f := range lost {
		g.losses = append(g.losses, loss{who: f})
	}
	g.settleMorale()
}

func (s *set) PassTime(r *rules.Resolution, f *rules.Figure, _ rules.Span) {
	if was := harmOf(f.Character); was != killed && !f.Barred(model.FromFight) {
		r.ChangeHealth(s, f, model.Heal, int(was))
		r.Lift(f, func(e model.Effect) bool { return e.Name == disarmed || slices.Contains(passing, e.Name) })
	}
}

func (s *set) Experience(beaten []*model.Character) (total model.Total) {
	for _, c := range beaten {
		total = append(total, model.Term{Source: c.Name, Amount: s.of(c).cost() * s.house.Int(houseXP) / 100, House: true})
	}
	return total
}
