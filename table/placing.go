package table

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// placing finds places for one command's tokens: on the floor, off walls and off each other.
type placing struct {
	*sceneMap
	f *fight.Fight
	// rooms are worked out when first needed.
	rooms *board.Rooms
	// zones, if set, are where those go who have no place chosen.
	zones []model.Force
}

// placeChooser picks a place for a token that has been lifted off the map.
type placeChooser func(*rules.Figure) (model.Point, error)

// drop lifts tokens and sets them down again: first those that fit at their goals, then the rest where choose says.
// The concealed come last and make way for those in view, so as to leave no telling gap.
func (p *placing) drop(figures []*rules.Figure, goals map[*rules.Figure]model.Point, choose placeChooser) error {
	for _, who := range figures {
		who.Seat.Token.Placed, who.Seat.Token.At, who.Seat.Stride.Carry = false, model.Point{}, model.Carry{}
	}
	if trail := p.f.Scene.Trail; trail != nil && slices.Contains(figures, p.f.Figure(trail.Who)) {
		p.f.Scene.Trail = nil
	}
	for _, concealed := range []bool{false, true} {
		for _, who := range figures {
			if goal, has := goals[who]; has && who.Concealed() == concealed && p.Fits(p.pieceAt(who, goal), p.InTheWay(who, p.f.Order)) {
				who.Seat.Token.Placed, who.Seat.Token.At = true, goal
			}
		}
		for _, who := range figures {
			if who.Concealed() != concealed || who.Seat.Token.Placed {
				continue
			}
			at, err := choose(who)
			if err != nil {
				return err
			}
			who.Seat.Token.Placed, who.Seat.Token.At = true, at
		}
	}
	p.makeWay(figures)
	return nil
}

// makeWay moves aside the concealed on whom some figures have landed.
func (p *placing) makeWay(figures []*rules.Figure) {
	landed := p.Pieces(figures, nil)
	for _, who := range p.f.Combatants() {
		if who.Concealed() && who.Seat.Token.Placed && !slices.Contains(figures, who) && !p.Vacant(p.Piece(who), landed) {
			who.Seat.Token.At = p.near(who, who.Seat.Token.At)
		}
	}
}

func (p *placing) pieceAt(who *rules.Figure, at model.Point) board.Piece {
	return board.Piece{At: at, Size: p.Size(who)}
}

// near returns the nearest free place on this side of the walls or, if there is none, in the nearest room that has one.
func (p *placing) near(who *rules.Figure, at model.Point) model.Point {
	if spot, found := p.FreeSpot(p.pieceAt(who, at), p.InTheWay(who, p.f.Order)); found {
		return spot
	}
	return p.onTheFloor(who, at)
}

// withTheirSide chooses a place in the side's zone, or beside someone of the same side or else, near the side's end of the map, in a room apart from its enemies.
func (p *placing) withTheirSide(who *rules.Figure) (model.Point, error) {
	if zone, has := p.zoneOf(who); has {
		return p.inZone(who, zone), nil
	}
	for _, other := range p.landmarks(who) {
		if other.Seat.Side == who.Seat.Side {
			return p.near(who, other.Seat.Token.At), nil
		}
	}
	return p.onTheFloor(who, p.rallyPoint(who.Seat.Side)), nil
}

// landmarks are those whose tokens may decide where someone goes.
func (p *placing) landmarks(who *rules.Figure) []*rules.Figure {
	return slices.DeleteFunc(p.f.Combatants(), func(other *rules.Figure) bool {
		return !other.Seat.Token.Placed || (other.Concealed() && !who.Concealed())
	})
}

func (p *placing) onTheFloor(who *rules.Figure, near model.Point) model.Point {
	if p.rooms == nil {
		p.rooms = p.Rooms(p.Frame)
	}
	var arrival board.Arrival
	for _, other := range p.landmarks(who) {
		arrival.Stood = append(arrival.Stood, other.Seat.Token.At)
		if sides := []model.Side{who.Seat.Side, other.Seat.Side}; slices.Contains(sides, model.Party) && slices.Contains(sides, model.Foes) {
			arrival.Enemies = append(arrival.Enemies, other.Seat.Token.At)
		}
	}
	for _, other := range p.f.Combatants() {
		if other.Seat.Side == who.Seat.Side && !other.Seat.Token.Placed && other.Concealed() == who.Concealed() {
			arrival.Count++
		}
	}
	return p.rooms.Spot(p.pieceAt(who, near), arrival, p.InTheWay(who, p.f.Order))
}

// carry moves tokens to their goals, of which the first leads. If they walk, each needs a way round walls and closed doors.
func (p *placing) carry(figures []*rules.Figure, goals map[*rules.Figure]model.Point, walk bool) error {
	var start, end *board.Paths
	for _, who := range figures {
		from := who.Seat.Token.At
		switch {
		case !who.Seat.Token.Placed:
			continue
		case end != nil && !p.Passable(from, goals[who]) && start.Near(p.Footing(from)):
			if !end.Near(goals[who]) {
				goals[who] = end.From()
			}
			stops, _ := end.To(goals[who])
			goals[who] = stops[len(stops)-1]
		case walk:
			stops, open := p.PathsFrom(from).To(goals[who])
			if !open {
				return fmt.Errorf("%s has no way there past walls and closed doors. Open a door, or hold Shift and drag to put them anywhere", who.Name)
			}
			goals[who] = stops[len(stops)-1]
		}
		if end == nil {
			start, end = p.PathsFrom(from), p.PathsFrom(goals[who])
		}
	}
	exact := map[*rules.Figure]model.Point{}
	for who, goal := range goals {
		if piece := p.pieceAt(who, goal); p.Snap(piece) == goal && (piece.Size == 1 || !p.Astride(piece)) {
			exact[who] = goal
		}
	}
	return p.drop(figures, exact, func(who *rules.Figure) (model.Point, error) {
		if at, found := p.FreeSpot(p.pieceAt(who, goals[who]), p.InTheWay(who, p.f.Order)); found {
			return at, nil
		}
		return model.Point{}, fmt.Errorf("there is no room there for %s", who.Name)
	})
}
