package table

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// travel makes a move, and has the party look from along it.
func (d *draft) travel(f *fight.Fight, trip *fight.Trip, journey fight.Journey, anyway bool) error {
	var steps []model.Point
	if journey.Open { // one who is put through a wall has gone no way
		steps = trip.Steps(journey.Route)
	}
	if err := f.Go(journey, anyway); err != nil {
		return err
	}
	return d.lookAlong(f, journey.Mover, steps)
}

// walk is travel for tokens that are dragged outside the rules.
func (d *draft) walk(p *placing, figures []*rules.Figure, goals map[*rules.Figure]model.Point) error {
	starts := lists.Map(figures, func(who *rules.Figure) model.Token { return who.Seat.Token })
	err := p.carry(figures, goals, true)
	for i, who := range figures {
		if err == nil && starts[i].Placed {
			err = d.lookBack(p.f, who, starts[i].At)
		}
	}
	return err
}

// lookBack has the party look from along the shortest way by which someone can have come from a place.
func (d *draft) lookBack(f *fight.Fight, who *rules.Figure, from model.Point) error {
	if err := d.supplyGround(f); err != nil || !f.Ground.Placed(who) {
		return err
	}
	var steps []model.Point
	end := who.Seat.Token.At
	who.Seat.Token.At = from
	trip := f.Trip(who, fight.Outlook{})
	if route := trip.To(end); route.Open {
		steps = trip.Steps(route)
	}
	who.Seat.Token.At = end
	return d.lookAlong(f, who, steps)
}

// lookAlong records what one of the party saw from some steps, up to the one that they have stopped on.
// One look has an eye on each of many steps, since a look for each would take as long as the rest of a drop.
func (d *draft) lookAlong(f *fight.Fight, who *rules.Figure, steps []model.Point) error {
	const mostEyes = 40
	if len(steps) == 0 || f.Scene.ID != d.campaign().Live || !f.Scene.Played {
		return nil
	}
	fog, err := d.fog(f.Scene.ID)
	if fog == nil || !fog.BySight {
		return err
	}
	s, err := d.sceneMap(f)
	if err != nil || !slices.Contains(watchers(f, s), who) {
		return err
	}
	end := who.Seat.Token.At
	last := len(steps) - 1
	for last > 0 && steps[last] != end {
		last--
	}
	defer func() { d.passed = gaze{} }()
	alone := &rules.Situation{Scene: f.Scene, Order: []*rules.Figure{who}}
	for passed := range slices.Chunk(steps[min(1, last):last], mostEyes) {
		d.passed = gaze{}
		for _, who.Seat.Token.At = range passed {
			d.passed.eyes = append(d.passed.eyes, eye{s.Piece(who), s.Optics(who)})
			if f.Scene.Dark {
				d.passed.sources = append(d.passed.sources, s.Sources(alone)[s.Lamps():]...)
			}
		}
		who.Seat.Token.At = end
		if err := d.lookAround(f); err != nil {
			return err
		}
	}
	return nil
}
