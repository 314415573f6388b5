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
	for _, f := range situation.Order {
		original := f.simulated()
		if original.Seated() {
			s.Health(&original)
		}
		s.originals, s.Figures = append(s.originals, original), append(s.Figures, &Figure{})
	}
	s.Reset()
	return s
}

// OnExpend has a function told of all that the rules pass to Resolution.Expend.
func (s *Simulation) OnExpend(told func(f *Figure, resource string, amount int)) {
	s.resolution.expended = told
}

// Reset puts everything back as the original scene has it.
func (s *Simulation) Reset() {
	for i, f := range s.Figures {
		*f = s.originals[i]
	}
	s.resolution.reworks++
	s.resolution.slab = s.resolution.slab[:0]
	s.Situation = Situation{Scene: s.scene, Order: append(s.Situation.Order[:0], s.Figures...), Ground: s.ground, Scratch: &s.scratch}
}

// Recast has one of the figures be another character until the next Reset. The character is not changed.
func (s *Simulation) Recast(f *Figure, c *model.Character) {
	f.Character = c
	*f = f.simulated()
	s.resolution.reworks++
}

// Edition changes whenever anyone's effects may have.
func (s *Simulation) Edition() int { return s.resolution.reworks }

// Run applies a rule to the simulation's scene.
func (s *Simulation) Run(source Source, chooser Chooser, rule func(*Resolution)) error {
	r := &s.resolution
	r.source, r.chooser, r.err = source, chooser, nil
	rule(r)
	for i := range r.touched {
		f := r.touched[i].figure
		f.cache.healthKnown = false
		f.stopEditing()
	}
	r.forget()
	return r.err
}

// Health is the referee's, which is asked again only after a rule has changed the figure. No rule may call it.
func (s *Simulation) Health(f *Figure) Health {
	if !f.cache.healthKnown {
		s.learnHealth(f)
	}
	return f.cache.health
}

func (s *Simulation) learnHealth(f *Figure) {
	f.cache.health, f.cache.healthKnown = s.referee.Health(f), true
}
