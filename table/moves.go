package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// maxWaypoints keeps a move's search short, since each begins another.
const maxWaypoints = 20

// Go moves a token by the rules, through some places. Outside a fight only walls stop it.
type Go struct {
	ID      model.ID
	Through []model.Point
	// With are others who make the same move from where they stand. Copies take their turns together to do so.
	With []model.ID
	// Anyway goes ahead with what the rules or the walls forbid.
	Anyway bool
	// Own is a player's own move. It is planned on what the players know, and stops at the first surprise.
	Own bool
	// OverTheFallen lets it end on someone who is out of the fight, as a suggested move does where they block the only way.
	OverTheFallen bool
}

func (c Go) apply(d *draft) error {
	if err := checkRange("the number of places", len(c.Through), 1, maxWaypoints); err != nil {
		return err
	}
	return d.onMap(append([]model.ID{c.ID}, c.With...), func(f *fight.Fight, s *sceneMap, movers []*rules.Figure) error {
		d.Label = "Move " + nameOrCount(movers)
		if err := cmp.Or(d.supplyGround(f), mustBePlaced(s, movers)); err != nil {
			return err
		}
		if c.Own {
			return d.goOwn(f, s, movers, c.Through)
		}
		if slices.ContainsFunc(c.Through, func(at model.Point) bool { return !s.Bounds().Has(at) }) {
			return s.offTheMap(movers[0])
		}
		return c.lead(d, f, s, movers)
	})
}

func mustBePlaced(s *sceneMap, movers []*rules.Figure) error {
	for _, who := range movers {
		switch {
		case !who.Seat.Token.Placed:
			return fmt.Errorf("%s has no token to move. Place one first", who.Name)
		case !s.Placed(who):
			return fmt.Errorf("%s has yet to arrive. Place the token instead", who.Name)
		}
	}
	return nil
}

// lead moves those in front first, so that they make room.
func (c Go) lead(d *draft, f *fight.Fight, s *sceneMap, movers []*rules.Figure) error {
	start := movers[0].Seat.Token.At
	goal := c.Through[len(c.Through)-1]
	away := func(who *rules.Figure) float64 { return who.Seat.Token.At.Minus(goal).Length() }
	slices.SortStableFunc(movers, func(a, b *rules.Figure) int { return cmp.Compare(away(a), away(b)) })
	if err := f.Together(movers); err != nil {
		return err
	}
	defer func() { f.FirstStep = 0 }()
	for i, who := range movers {
		through := slices.Clone(c.Through)
		for j := range through {
			through[j] = through[j].Plus(who.Seat.Token.At.Minus(start))
		}
		f.FirstStep = i * fight.StepsPerAttempt
		trip := f.Trip(who, fight.Outlook{OverTheFallen: c.OverTheFallen})
		journey := trip.Plan(through...)
		if len(journey.Stops) == 1 {
			if len(movers) == 1 && s.Snap(board.Piece{At: goal, Size: s.Size(who)}) != start {
				return fmt.Errorf("there is no room there for %s", who.Name)
			}
			continue
		}
		if err := d.travel(f, trip, journey, c.Anyway); err != nil {
			return err
		}
		(&placing{sceneMap: s, f: f}).makeWay([]*rules.Figure{who})
	}
	return nil
}

// goOwn refuses only for reasons that the players know, and never with a rules.Refusal, which is the GM's to overrule.
func (d *draft) goOwn(f *fight.Fight, s *sceneMap, movers []*rules.Figure, through []model.Point) error {
	who := movers[0]
	switch {
	case len(movers) > 1 || (who.Kind != model.PC && !f.Rules.About().BySide):
		return Denial("a player moves only their own character")
	case f.Scene.ID != d.campaign().Live:
		return Denial("that scene is not being played")
	case f.Fighting(who) && !f.IsUp(who):
		return Denial("it is not " + f.PublicName(who) + "'s turn")
	}
	known, outlook, err := d.knownGround(f, s)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(through, func(at model.Point) bool { return !s.Bounds().Has(at) || !outlook.Known(at) }) {
		return Denial("nobody has seen that ground")
	}
	truth := f.Ground
	f.Ground = known
	trip := f.Trip(who, outlook)
	f.Ground = truth
	journey := trip.Plan(through...)
	switch {
	case journey.Barred != "":
		return Denial(strings.ReplaceAll(journey.Barred, who.Name, f.PublicName(who)))
	case len(journey.Stops) == 1:
		return nil
	}
	steps := trip.Steps(journey.Route)
	last, err := d.firstSurprise(f, s, who, steps)
	if err != nil {
		return err
	}
	if last < len(steps)-1 {
		journey = trip.Along(trip.Cut(journey.Route, last))
	}
	if len(journey.Stops) > 1 {
		if err := d.travel(f, trip, journey, true); err != nil {
			return err
		}
	}
	if last < len(steps)-1 {
		f.Say(who, model.PlayEntry, "stops short")
	}
	return nil
}

// knownGround is the map as the players believe it to be: with the doors as they last saw them, and only as far as it is revealed.
func (d *draft) knownGround(f *fight.Fight, s *sceneMap) (board.Ground, fight.Outlook, error) {
	fog, err := d.fog(f.Scene.ID)
	if err != nil {
		return board.Ground{}, fight.Outlook{}, err
	}
	marks := slices.DeleteFunc(slices.Clone(s.marks), func(mark model.Mark) bool { return mark.Secret && !mark.Barrier() })
	var seen *board.Mask
	if fog != nil {
		seen = board.NewMask(s.Plane, fog.Seen)
		for i, mark := range marks {
			if open, known := fog.Doors[mark.ID]; known {
				marks[i].Open = open
			}
		}
	}
	return board.NewGround(f.Rules, board.NewWalls(s.Plane, marks), f.Combatants()), fight.Outlook{Players: true, Known: seen.Revealed}, nil
}

// firstSurprise is the last of some steps that who takes: the one before something unknown is in the way, or on which somebody comes into sight.
func (d *draft) firstSurprise(f *fight.Fight, s *sceneMap, who *rules.Figure, steps []model.Point) (last int, err error) {
	defer func() { who.Seat.Token.At = steps[0] }()
	unseen := slices.DeleteFunc(f.Combatants(), func(other *rules.Figure) bool { return other == who || !s.Placed(other) || !other.Unseen() })
	lurking := s.Pieces(unseen, nil)
	for ; last < len(steps)-1; last++ {
		from, to := steps[last], steps[last+1]
		if !s.Vacant(board.Piece{At: to, Size: s.Size(who)}, lurking) || !s.PathsFrom(from).Beside(to) {
			break
		}
		who.Seat.Token.At = to
		inSight, err := d.sight(f)
		if err != nil {
			return 0, err
		}
		if slices.ContainsFunc(unseen, func(other *rules.Figure) bool { return !other.Concealed() && !f.Out(other) && inSight(other) }) {
			return last + 1, nil
		}
	}
	return last, nil
}

// Trip plans moves for someone in the open scene, until the campaign changes. It is nil unless they are on its map.
func (q Maps) Trip(id model.ID) (*fight.Trip, error) {
	d := q.table.newDraft(q.table.dice)
	f, err := d.fightIn(d.open())
	if err != nil {
		return nil, err
	}
	who := f.Figure(id)
	if err := d.supplyGround(f); err != nil || who == nil || f.Ground == nil || !f.Ground.Placed(who) {
		return nil, err
	}
	return f.Trip(who, fight.Outlook{}), nil
}
