package vehicles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// The effects of failed systems. Those that can fail again have a line in their Detail for each time: for weapons, its name.
const (
	enginesHit    = "Engines hit"
	controlsHit   = "Controls hit"
	weaponOut     = "Weapon out"
	shieldsDown   = "Shields down"
	hyperdriveOut = "Hyperdrive out"
)

// systems are in the order of the die. Its last face is someone aboard.
var systems = []string{enginesHit, controlsHit, weaponOut, shieldsDown, hyperdriveOut}

// failureLines has a line for each time that a system has failed. One that the GM has put on is empty.
func failureLines(c *model.Character, system string) []string {
	if effect := book.EffectAbout(c, system, ""); effect != nil && system != "" {
		return strings.Split(effect.Detail, "\n")
	}
	return nil
}

func failures(c *model.Character, system string) int { return len(failureLines(c, system)) }

// weaponIsOut takes a failure that names no weapon for the first one's.
func weaponIsOut(c *model.Character, name string, first bool) bool {
	lines := failureLines(c, weaponOut)
	return slices.Contains(lines, name) || (first && slices.Contains(lines, ""))
}

// failSystem rolls for what breaks. Something that the vehicle lacks, or has lost already, does no harm.
func (s *set) failSystem(r *rules.Resolution, f *rules.Figure, label string) {
	face := r.Roll(rules.Ask{Role: model.Health, Owner: f, Label: label, Dice: dice.D(1, len(systems)+1)}).Total
	if face > len(systems) {
		s.hurtSomeone(r, f, label)
		return
	}
	d, system := s.design(f), systems[face-1]
	lines := failureLines(f.Character, system)
	line, harmless := strconv.Itoa(len(lines)+1), false
	switch system {
	case weaponOut:
		at := slices.IndexFunc(d.weapons, func(w weapon) bool { return !w.out })
		if harmless = at < 0; !harmless {
			line = d.weapons[at].name
		}
	case shieldsDown:
		harmless = d.maxShields.Value() <= 0 || len(lines) > 0
		d.setShields(r, f, 0)
	case hyperdriveOut:
		harmless = !d.hyperdrive || len(lines) > 0
	}
	if harmless {
		r.Remark(f, nothingVital)
		return
	}
	r.Put(f, model.Effect{Name: system, Detail: strings.Join(append(lines, line), "\n")})
}

const nothingVital = "nothing vital is hit"

// hurtSomeone is part of the vehicle's change of health, and so finds nobody aboard when a correction works that out again.
func (s *set) hurtSomeone(r *rules.Resolution, vehicle *rules.Figure, label string) {
	riders := slices.DeleteFunc(r.Situation.Riders(vehicle), func(f *rules.Figure) bool { return rules.Out(s, f) })
	if len(riders) == 0 {
		r.Remark(vehicle, nothingVital)
		return
	}
	victim := riders[0]
	if len(riders) > 1 {
		victim = riders[r.Roll(rules.Ask{Role: model.Health, Owner: vehicle, Label: label + ": who", Dice: dice.D(1, len(riders))}).Total-1]
	}
	s.house.Cite(r, houseInjury)
	injury := r.Roll(rules.Ask{Role: model.Health, Owner: vehicle, Label: label + ": injury", Dice: s.house.Dice(houseInjury)})
	r.ChangeHealth(s, victim, model.Hurt, injury.Total)
}

// firstFailure is the system that matters most to mend, or is empty.
func firstFailure(vehicle *rules.Figure) string {
	order := []string{weaponOut, shieldsDown, enginesHit, controlsHit, hyperdriveOut}
	if vehicle.Has(rules.Fleeing) {
		order = []string{enginesHit, hyperdriveOut, controlsHit, shieldsDown, weaponOut}
	}
	if at := slices.IndexFunc(order, vehicle.Has); at >= 0 {
		return order[at]
	}
	return ""
}

// mend takes back the last failure of a system: the one named, or else the one that matters most.
func mend(r *rules.Resolution, vehicle *rules.Figure, named string) {
	system := cmp.Or(named, firstFailure(vehicle))
	lines := failureLines(vehicle.Character, system)
	if len(lines) <= 1 {
		r.Clear(vehicle, system)
		return
	}
	r.Rework(vehicle, func(effects []model.Effect) []model.Effect {
		effects[slices.IndexFunc(effects, model.Effect{Name: system}.Is)].Detail = strings.Join(lines[:len(lines)-1], "\n")
		return effects
	})
	r.Remarkf(vehicle, "%s is partly mended", system)
}
