package gurps

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputSize = "size"
	// tallyGrip is the rounds that are left before a grip is contested again.
	tallyGrip = "grip"

	gripName   = "Force Grip"
	gripDamage = 1
	beingLevel = 3
)

// lift is what one level of the Path of Levitation can move.
type lift struct {
	// Name is the largest size.
	Name, Pace string
	// Reach is in metres, by Perception in steps of 2 from 10.
	Reach []int
}

func (l lift) metresAt(perception int) int {
	return l.Reach[min(max(0, (perception-average)/2), len(l.Reach)-1)]
}

func (l lift) reachAt(perception int) string {
	metres := l.metresAt(perception)
	if metres >= 1000 {
		return fmt.Sprintf("%g km", float64(metres)/1000)
	}
	return fmt.Sprintf("%d m", metres)
}

// liftsAtOnce doubles with each level beyond the one that the size takes.
func (p profile) liftsAtOnce(level int) int { return 1 << max(0, p.rank(pathOfLevitation)-level) }

// lifting says what the character can do with objects of the size that takes this level.
func (p profile) lifting(level int) string {
	rank := p.rank(pathOfLevitation)
	if rank == 0 {
		return "one thing the size of an apple, at 1 m/s"
	}
	size := p.Lift[level-1]
	reach := size.reachAt(p.orForceUse(p.from(per), forcePerception).Value())
	return fmt.Sprintf("%s up to %s across, within %s, %s", book.Plural(p.liftsAtOnce(level), "object"), size.Name, reach, size.Pace)
}

// sizeLevel is the level that the chosen size takes.
func (a attempt) sizeLevel() int {
	level := 1 + slices.IndexFunc(a.Lift, func(l lift) bool { return l.Name == a.Inputs.Text(inputSize) })
	if len(a.Targets) > 0 {
		return max(level, beingLevel)
	}
	return max(level, 1)
}

var levitate = script{
	reach: func(a attempt) book.Reach { return a.liftReach(a.sizeLevel()) },
	inputs: func(p profile) []rules.Field {
		sizes := book.Map(p.Lift, func(l lift) rules.Option { return rules.Option{Name: l.Name} })
		return []rules.Field{book.ShownIf(p.rank(pathOfLevitation) > 1, book.Choice(inputSize, "Size, up to", sizes))}
	},
	facts: func(p profile) string { return p.lifting(max(1, p.rank(pathOfLevitation))) },
	demand: func(a attempt, d *demand) {
		if level := a.sizeLevel(); level > 1 {
			d.Bar(a.lacks(pathOfLevitation, level))
		}
		if most := a.liftsAtOnce(a.sizeLevel()); len(a.Targets) > most {
			d.Bar(a.c.Name + " can lift only " + book.Plural(most, "being") + " at once")
		}
		for _, target := range a.Targets {
			d.Bar(book.If(a.Of(target).has(forceSensitivity), "the Force-sensitive cannot be lifted"))
		}
		d.Cost.note(a.lifting(a.sizeLevel()))
		d.Cost.modifiers = a.shocked(d.Cost.modifiers, iq) // pain weakens telekinesis, though it is a roll of Will
	},
	effect: func(u use) { u.remark("%s", u.lifting(u.sizeLevel())) },
}

func gripResistance(them profile) model.Total {
	best := them.from(ht)
	if mind := them.from(iq); mind.Value() > best.Value() {
		best = mind
	}
	return them.adjusted(best.Plus("Will less IQ", them.from(will).Value()-them.from(iq).Value()), keyResistance)
}

var forceGrip = script{
	inputs:     func(profile) []rules.Field { return []rules.Field{maliceInput()} },
	resistance: gripResistance,
	physical:   true,
	reach:      func(a attempt) book.Reach { return a.liftReach(beingLevel) },
	demand: func(a attempt, d *demand) {
		if a.Inputs.On(inputMalice) {
			d.Cost.dark++
		}
	},
	effect: func(u use) {
		if rules.Out(u.set, u.target) { // nothing is kept up on them, so each round takes a use
			u.choke(u.r, u.target)
			return
		}
		if u.Situation.Fighting(u.source) && u.Situation.Fighting(u.target) {
			if held := u.Of(u.source).effect(gripping); held != nil && held.About != u.target.ID {
				release(u.r, u.source)
			}
			if !u.source.Has(gripping) {
				u.r.Put(u.source, model.Effect{Name: gripping, About: u.target.ID, Ends: model.WithFight})
				u.r.Put(u.target, model.Effect{Name: gripped, About: u.source.ID, Ends: model.WithFight})
			}
			u.r.SetCount(u.source, tallyGrip, u.margin-1, model.Fight)
		}
		u.remark("held for %s", book.Plural(u.margin, "round"))
		u.choke(u.r, u.target)
	},
}

func (s *set) choke(r *rules.Resolution, victim *rules.Figure) {
	r.Deal(gripDamage-s.kineticShield(r, victim), func(amount int) { r.ChangeHealth(s, victim, model.Hurt, amount) })
}

// keepGripping goes on with f's grip as their turn begins.
func (s *set) keepGripping(r *rules.Resolution, f *rules.Figure) {
	p := s.Of(f)
	held := p.effect(gripping)
	if held == nil {
		return
	}
	victim := r.Situation.Figure(held.About)
	if victim == nil {
		release(r, f)
		return
	}
	if f.Count(tallyGrip) == 0 {
		// The count stays below zero unless the contest is won.
		r.SetCount(f, tallyGrip, -1, model.Fight)
		again := attempt{p, &rules.Attempt{Actor: f, Action: gripName, Targets: []*rules.Figure{victim}, Situation: r.Situation}}
		grip := s.powers[gripName]
		grip.resolve(r, again, grip.demand(again))
		if f.Count(tallyGrip) < 0 {
			r.SetCount(f, tallyGrip, 0, model.Fight)
			release(r, f)
		}
		return
	}
	tally(r, f, tallyGrip, -1, model.Fight)
	r.Strike(0, victim, func() {
		r.Verdict(model.Full, "Still gripped")
		s.choke(r, victim)
	})
}
