package table

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// Place puts combatants' tokens on the map, or moves them. Each snaps to the grid, beside its place if that is on a wall or taken.
type Place struct {
	IDs []model.ID
	// At has a place for each.
	At []model.Point
	By Carriage
}

// Carriage is how tokens get to their places.
type Carriage int

// The carriages.
const (
	// Setting puts each where it is told.
	Setting Carriage = iota
	// Lifting has the rest follow the first, closing up on it where a wall would part them.
	Lifting
	// Walking is Lifting that walls and closed doors stop, in the live scene.
	Walking
)

func (c Place) apply(d *draft) error {
	if len(c.IDs) != len(c.At) {
		return fmt.Errorf("give one place for each token: %d, not %d", len(c.IDs), len(c.At))
	}
	return d.onMap(c.IDs, func(f *fight.Fight, s *sceneMap, figures []*rules.Figure) error {
		d.Label = "Move " + nameOrCount(figures)
		goals := make(map[*rules.Figure]model.Point, len(figures))
		for i, who := range figures {
			if !s.Bounds().Has(c.At[i]) {
				return s.offTheMap(who)
			}
			if f.Carried(who) && !slices.Contains(figures, f.Carrier(who)) {
				goAshore(who)
			}
			goals[who] = s.Snap(board.Piece{At: c.At[i], Size: s.Size(who)})
		}
		p := &placing{sceneMap: s, f: f}
		if c.By == Walking && f.Scene.ID == d.campaign().Live {
			return d.walk(p, figures, goals)
		}
		if c.By != Setting {
			return p.carry(figures, goals, false)
		}
		return p.drop(figures, goals, func(who *rules.Figure) (model.Point, error) { return p.near(who, goals[who]), nil })
	})
}

func (s *sceneMap) offTheMap(who *rules.Figure) error {
	return fmt.Errorf("%s would be off the map, which is %d × %d", who.Name, s.Columns, s.Rows)
}

// Deploy gives tokens to combatants, side by side around a place. Without IDs it takes all who have none,
// and without a place each joins their own side, or else its end of the map.
type Deploy struct {
	IDs    []model.ID
	Around *model.Point
}

func (c Deploy) apply(d *draft) error {
	d.Label = "Place tokens"
	return d.onMap(c.IDs, func(f *fight.Fight, s *sceneMap, figures []*rules.Figure) error {
		for _, who := range f.Combatants() {
			if len(c.IDs) == 0 && !who.Seat.Token.Placed {
				figures = append(figures, who)
			}
		}
		chosen := slices.Clone(figures)
		figures = slices.DeleteFunc(figures, func(who *rules.Figure) bool { return f.Carried(who) || slices.Contains(chosen, f.Carrier(who)) })
		p := &placing{sceneMap: s, f: f, zones: d.table.zones(&f.Scene, s)}
		if c.Around == nil {
			return p.drop(figures, nil, p.withTheirSide)
		}
		if len(figures) > 0 && !s.Bounds().Has(*c.Around) {
			return s.offTheMap(figures[0])
		}
		return p.drop(figures, nil, func(who *rules.Figure) (model.Point, error) { return p.near(who, *c.Around), nil })
	})
}

// rallyPoint is a side's end of the map.
func (s *sceneMap) rallyPoint(side model.Side) model.Point {
	size := s.Bounds().Max
	switch side {
	case model.Party:
		return model.Pt(size.X/4, size.Y/2)
	case model.Foes:
		return model.Pt(size.X*3/4, size.Y/2)
	default:
		return model.Pt(size.X/2, size.Y/4)
	}
}

// settle puts every token in the nearest cell that is free, since larger cells would put several in one.
func (s *sceneMap) settle(f *fight.Fight) {
	var taken []board.Piece
	for _, who := range f.Combatants() {
		if who.Seat.Token.Placed {
			if at, found := s.FreeSpot(s.Piece(who), taken); found {
				who.Seat.Token.At = at
			}
			taken = append(taken, s.Piece(who))
		}
	}
	for _, contingent := range f.Scene.Lineup {
		for i, token := range contingent.Tokens {
			if token.Placed {
				contingent.Tokens[i].At = s.Snap(board.Piece{At: token.At, Size: 1})
			}
		}
	}
}

// RemoveTokens takes combatants' tokens off the map. They stay in the fight.
type RemoveTokens struct{ IDs []model.ID }

func (c RemoveTokens) apply(d *draft) error {
	return d.onMap(c.IDs, func(_ *fight.Fight, _ *sceneMap, figures []*rules.Figure) error {
		d.Label = "Take " + nameOrCount(figures) + " off the map"
		for _, who := range figures {
			who.Seat.Token = model.Token{}
		}
		return nil
	})
}

// placedLineup is a scene's lineup. Those who had no tokens when it started take the places that they have now.
func placedLineup(f *fight.Fight) []model.Contingent {
	lineup, standing := slices.Clone(f.Lineup()), slices.Concat(f.Contingents()...)
	for i := range lineup {
		contingent := &lineup[i]
		late := !slices.ContainsFunc(contingent.Tokens, func(t model.Token) bool { return t.Placed })
		var tokens []model.Token
		standing = slices.DeleteFunc(standing, func(who *rules.Figure) bool {
			member := who.ID == contingent.Character || (contingent.Copy != nil && who.Seat.Group == contingent.Copy.Name)
			if member = member && len(tokens) < contingent.Count; member {
				tokens = append(tokens, who.Seat.Token)
			}
			return member
		})
		if late {
			contingent.Tokens = tokens
		}
	}
	return lineup
}
