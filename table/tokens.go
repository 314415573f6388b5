package table

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// Place puts combatants' tokens on the map, or moves them. Each snaps to the grid.
type Place struct {
	IDs []model.ID
	// At has a place for each.
	At []model.Point
}

func (c Place) apply(d *draft) error {
	if len(c.IDs) != len(c.At) {
		return fmt.Errorf("give one place for each token: %d, not %d", len(c.IDs), len(c.At))
	}
	return d.onMap(c.IDs, func(_ *fight.Fight, s *sceneMap, figures []*rules.Figure) error {
		d.Label = "Move " + nameOrCount(figures)
		for i, who := range figures {
			if !s.Bounds().Has(c.At[i]) {
				return s.offTheMap(who)
			}
			who.Seat.Token = model.Token{Placed: true, At: s.Snap(board.Piece{At: c.At[i], Size: s.Size(who)})}
		}
		return nil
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
		// Those whom the players cannot see come last, so as to leave no telling gap.
		seen := slices.DeleteFunc(slices.Clone(figures), (*rules.Figure).Concealed)
		unseen := slices.DeleteFunc(figures, func(who *rules.Figure) bool { return !who.Concealed() })
		for _, who := range slices.Concat(seen, unseen) {
			piece := board.Piece{At: s.rallyPoint(f, who.Seat.Side), Size: s.Size(who)}
			if c.Around != nil {
				piece.At = *c.Around
			}
			if c.Around != nil && !s.Bounds().Has(piece.At) {
				return s.offTheMap(who)
			}
			who.Seat.Token = model.Token{Placed: true, At: s.FreeSpot(piece, s.Pieces(f.Order, who))}
		}
		return nil
	})
}

func (s *sceneMap) rallyPoint(f *fight.Fight, side model.Side) model.Point {
	for _, who := range f.Combatants() {
		if who.Seat.Side == side && who.Seat.Token.Placed {
			return who.Seat.Token.At
		}
	}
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
			who.Seat.Token.At = s.FreeSpot(s.Piece(who), taken)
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
