package rules

import "holoscreen/model"

// Simulation plays a copy of a scene over and over, by the same rules as the table but without a record:
// nothing is noted or traced, and buffers and profiles are used again.
type Simulation struct {
	Scene Scene
	// Figures follow the order of the original scene, whatever becomes of the copy's.
	Figures []*Figure

	referee    Referee
	encounter  model.Encounter
	ground     Ground
	originals  []Figure
	resolution Resolution
}

// NewSimulation copies a scene's encounter and its combatants. The scene must not change while it is in use.
func NewSimulation(referee Referee, scene *Scene) *Simulation {
	s := &Simulation{referee: referee, encounter: scene.Encounter, ground: scene.Ground}
	s.resolution = Resolution{Scene: &s.Scene, quiet: true, onward: true}
	for _, f := range scene.Order {
		original := f.simulated()
		if original.Seated() {
			s.Health(&original)
		}
		s.originals, s.Figures = append(s.originals, original), append(s.Figures, &Figure{})
	}
	s.Reset()
	return s
}

// Reset puts everything back as the original scene has it.
func (s *Simulation) Reset() {
	for i, f := range s.Figures {
		*f = s.originals[i]
	}
	s.resolution.slab = s.resolution.slab[:0]
	s.Scene = Scene{Encounter: s.encounter, Order: append(s.Scene.Order[:0], s.Figures...), Ground: s.ground}
}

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
		f.cache.health, f.cache.healthKnown = s.referee.Health(f), true
	}
	return f.cache.health
}
