package rules

import "holoscreen/model"

// Simulation plays a copy of a scene over and over, by the same rules as the table but without a record:
// nothing is noted or traced, and buffers and profiles are used again.
type Simulation struct {
	Situation Situation
	// Figures follow the order of the original scene, whatever becomes of the copy's.
	Figures []*Figure

	referee    Referee
	scene      model.Scene
	ground     Ground
	originals  []Figure
	resolution Resolution
	scratch    Scratch
	changed    []*Figure
}

// Scratch is room that a simulation uses again for one attempt after another.
type Scratch struct {
	// Site is book's.
	Site any
}

// NewSimulation copies a scene and its combatants. The scene must not change while it is in use.
func NewSimulation(referee Referee, situation *Situation) *Simulation {
	s := &Simulation{referee: referee, scene: situation.Scene, ground: situation.Ground}
	s.resolution = Resolution{Situation: &s.Situation, quiet: true, onward: true}
	for at, f := range situation.Order {
		original := f.simulated()
		original.cache.number = at
		s.examine(&original)
		s.originals, s.Figures = append(s.originals, original), append(s.Figures, &Figure{})
	}
	s.Reset()
	return s
}

// Number is a figure's place among the Figures of its simulation, and 0 outside one.
func (f *Figure) Number() int { return f.cache.number }

// Use sets the dice and the chooser of every rule that is run.
func (s *Simulation) Use(dice Source, chooser Chooser) {
	sums, _ := dice.(Sums)
	s.resolution.source, s.resolution.sums, s.resolution.chooser = dice, sums.Rand, chooser
}

// OnExpend has a function told of all that the rules pass to Resolution.Expend.
func (s *Simulation) OnExpend(told func(f *Figure, resource string, amount int)) {
	s.resolution.expended = told
}

// Reset puts everything back as the original scene has it.
func (s *Simulation) Reset() {
	for i, f := range s.Figures {
		*f = s.originals[i]
		f.cache.sim.restore(f.Character)
	}
	s.changed = s.changed[:0]
	s.Change(s.Figures...)
	s.resolution.reworked = append(s.resolution.reworked[:0], s.Figures...)
	s.resolution.slab = s.resolution.slab[:0]
	s.Situation = Situation{Scene: s.scene, Order: append(s.Situation.Order[:0], s.Figures...), Ground: s.ground, Scratch: &s.scratch}
}

// Recast has one of the figures be another character until the next Reset. The character is not changed.
func (s *Simulation) Recast(f *Figure, c *model.Character) {
	number := f.Number()
	f.Character = c
	*f = f.simulated()
	f.cache.number = number
	s.examine(f)
	s.Change(f)
	s.resolution.noteRework(f)
}

// Reworked returns those on whom an effect may have begun or ended since it was last called. The list lasts until the next such change.
func (s *Simulation) Reworked() []*Figure {
	reworked := s.resolution.reworked
	s.resolution.reworked = s.resolution.reworked[:0]
	return reworked
}

// Run applies a rule to the simulation's scene, and reports whether it may have changed anyone.
func (s *Simulation) Run(rule func(*Resolution)) (changed bool, err error) {
	r := &s.resolution
	r.err = nil
	rule(r)
	for i := range r.touched {
		if o := &r.touched[i]; o.altered {
			changed = true
			o.figure.stopEditing()
			s.examine(o.figure)
			s.Change(o.figure)
		}
	}
	r.forget()
	return changed, r.err
}

// Change lists figures among the Changed. Run does so for those whom a rule has touched.
func (s *Simulation) Change(figures ...*Figure) {
	for _, f := range figures {
		if !f.cache.changed {
			f.cache.changed, s.changed = true, append(s.changed, f)
		}
	}
}

// Changed returns those who have changed since it was last called. The list lasts until the next change.
func (s *Simulation) Changed() []*Figure {
	changed := s.changed
	for _, f := range changed {
		f.cache.changed = false
	}
	s.changed = s.changed[:0]
	return changed
}

// Out reports whether the last rule left f out of the fight. No rule may call it.
func (s *Simulation) Out(f *Figure) bool { return f.cache.out }

// Health is f's as the last rule left it. No rule may call it.
func (s *Simulation) Health(f *Figure) Health { return f.cache.health }

// examine asks the referee how a figure is, for Out and Health.
func (s *Simulation) examine(f *Figure) {
	if f.cache.out = f.Seat.Left; f.Seated() {
		f.cache.health = s.referee.Health(f)
		f.cache.out = f.cache.health.Down || f.Barred(model.FromFight)
	}
}
