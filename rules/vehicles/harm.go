package vehicles

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The keys of a vehicle's tallies of harm.
const (
	tallyHullLost    = "hull_lost"
	tallyShieldsLost = "shields_lost"
	// tallyHalved is set once the hull has fallen to half in this fight.
	tallyHalved = "halved"
)

// The states of a vehicle without hull.
const (
	disabled  = "Disabled"
	destroyed = "Destroyed"
)

// The changes of health that only a vehicle has. They are stored.
const (
	greatHit model.HealthKind = "great-hit"
	ionHit   model.HealthKind = "ion"
	boosted  model.HealthKind = "boost"
)

// hull goes below zero.
func (d *design) hull(c *model.Character) int { return d.maxHull.Value() - c.Count(tallyHullLost) }

func (d *design) shields(c *model.Character) int {
	if c.Has(shieldsDown) {
		return 0
	}
	return max(0, d.maxShields.Value()-c.Count(tallyShieldsLost))
}

func (d *design) health(c *model.Character) rules.Health {
	hull := d.hull(c)
	return rules.Health{Left: max(0, hull), Max: d.maxHull.Value(), Down: hull <= 0}
}

// breakingPoint is the hull at which a vehicle is destroyed.
func (d *design) breakingPoint(c *model.Character) int {
	if c.Choices.Has(rules.KeyCrew) {
		return 0
	}
	return -(d.maxHull.Value() + 1) / 2
}

// state is empty for a vehicle that has hull left.
func (d *design) state(c *model.Character) string {
	hull := d.hull(c)
	if hull <= d.breakingPoint(c) {
		return destroyed
	}
	return book.If(hull <= 0, disabled)
}

// wrecked says why a vehicle can do nothing, or is empty.
func (s *set) wrecked(vehicle *rules.Figure) string {
	switch s.design(vehicle).state(vehicle.Character) {
	case disabled:
		return vehicle.Name + " is disabled"
	case destroyed:
		return vehicle.Name + " is destroyed"
	default:
		return ""
	}
}

func (s *set) Health(f *rules.Figure) rules.Health {
	if f.Vehicle {
		return s.design(f).health(f.Character)
	}
	return s.Referee.Health(f)
}

// PassTime mends no vehicle. Its shields return since they last only for a fight.
func (s *set) PassTime(r *rules.Resolution, f *rules.Figure, span rules.Span) {
	if !f.Vehicle {
		s.Game.PassTime(r, f, span)
	}
}

func (s *set) ChangeHealth(r *rules.Resolution, f *rules.Figure, kind model.HealthKind, amount int) {
	if !f.Vehicle {
		if kind == greatHit || kind == ionHit { // a correction has moved a shot from a vehicle to them
			kind = model.Hurt
		}
		s.Game.ChangeHealth(r, f, kind, amount)
		return
	}
	d := s.design(f)
	shields := d.shields(f.Character)
	switch kind {
	case model.Heal:
		d.setHull(r, f, d.hull(f.Character)+amount)
	case boosted:
		d.setShields(r, f, shields+amount)
	case ionHit:
		if d.setShields(r, f, shields-2*amount); 2*amount > shields {
			s.failSystem(r, f, "System ionised")
		}
	default:
		d.setShields(r, f, shields-amount)
		s.loseHull(r, f, amount-shields, kind == greatHit)
	}
}

func (d *design) setShields(r *rules.Resolution, f *rules.Figure, now int) {
	was, most := d.shields(f.Character), max(0, d.maxShields.Value())
	if now = min(max(0, now), most); now != was && !f.Has(shieldsDown) {
		r.SetCount(f, tallyShieldsLost, most-now, model.Fight)
		r.Note(f, model.NumberChange, "Shields", was, now)
	}
}

func (d *design) setHull(r *rules.Resolution, f *rules.Figure, now int) {
	was, most := d.hull(f.Character), d.maxHull.Value()
	now = min(max(d.breakingPoint(f.Character), now), most)
	r.SetCount(f, tallyHullLost, most-now, model.Forever)
	r.Note(f, model.HealthChange, "Hull", was, now)
}

func (s *set) loseHull(r *rules.Resolution, f *rules.Figure, amount int, great bool) {
	if amount <= 0 {
		return
	}
	d := s.design(f)
	was, most := d.hull(f.Character), d.maxHull.Value()
	if d.setHull(r, f, was-amount); d.state(f.Character) == destroyed {
		return
	}
	if great {
		s.failSystem(r, f, "System hit")
	}
	if 2*was > most && 2*(was-amount) <= most && f.Count(tallyHalved) == 0 {
		r.SetCount(f, tallyHalved, 1, model.Fight)
		s.failSystem(r, f, "System at half hull")
	}
}

func (v vehicleRules) Bill(f *rules.Figure) rules.Bill {
	work := max(0, f.Count(tallyHullLost))
	for _, name := range systems {
		work += failures(f.Character, name) * v.house.Int(houseSystemWorth)
	}
	rate := v.house.Int(houseRepairRate)
	return rules.Bill{Credits: work * v.house.Int(houseRepairPrice), Hours: (work + rate - 1) / rate}
}

func (v vehicleRules) Repair(r *rules.Resolution, f *rules.Figure) {
	v.house.Cite(r, houseRepairPrice, houseRepairRate)
	r.ChangeHealth(v.set, f, model.Heal, f.Count(tallyHullLost))
	r.Lift(f, func(e model.Effect) bool { return slices.Contains(systems, e.Name) })
}
