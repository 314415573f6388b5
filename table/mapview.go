package table

import (
	"cmp"

	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

// View returns the open encounter's map as the GM sees it, or nil if there is none.
func (q Maps) View() (*board.View, error) {
	return q.table.mapView(func(view *board.View, f *fight.Fight, s *encounterMap) {
		view.Marks = s.marks
		for _, who := range f.Combatants() {
			if who.Seat.Token.Placed {
				token := q.table.token(f, s, who).Named(who.Name)
				token.Character, token.Up, token.Unseen = who.ID, f.IsUp(who), who.Unseen()
				view.Tokens = append(view.Tokens, token)
			}
		}
	})
}

// publicMapView returns the open encounter's map as the players see it, or nil if there is none.
// It is the same whatever is hidden: combatants, walls, real names, exact health, and all that is under the fog.
func (t *Table) publicMapView() (*board.View, error) {
	aliases := t.newDraft(t.dice).aliases()
	return t.mapView(func(view *board.View, f *fight.Fight, s *encounterMap) {
		view.Public, view.Marks = true, board.PublicMarks(s.marks, view.Fog)
		seen := f.AsSeen()
		for _, who := range seen.Combatants() {
			if !who.Seat.Token.Placed || !view.Fog.Revealed(who.Seat.Token.At) {
				continue
			}
			member := t.member(who.Character, who.Side(), aliases)
			token := t.token(f, s, who).Named(member.Name)
			token.Up, token.Portrait, token.Share, token.Conditions = seen.IsUp(who), member.Portrait, member.Share, nil
			for _, condition := range member.Conditions {
				token.Conditions = append(token.Conditions, condition.Text)
			}
			view.Tokens = append(view.Tokens, token)
		}
	})
}

func (t *Table) mapView(fill func(*board.View, *fight.Fight, *encounterMap)) (*board.View, error) {
	d := t.newDraft(t.dice)
	f, err := d.scene(t.campaign.Open)
	if err != nil {
		return nil, err
	}
	s, err := d.encounterMap(f)
	if err != nil || s == nil {
		return nil, err
	}
	fog, err := d.fog(f.Encounter.ID)
	if err != nil {
		return nil, err
	}
	view := &board.View{Plane: s.Plane, Picture: s.Picture, Frame: s.Frame, Shown: f.Encounter.Shown}
	if fog != nil {
		view.Fog = board.NewMask(s.Plane, fog.Seen)
		view.Shown = cmp.Or(view.Shown, view.Fog.Extent())
	}
	view.Shown = cmp.Or(view.Shown, s.Bounds())
	fill(view, f, s)
	return view, nil
}

func (t *Table) token(f *fight.Fight, s *encounterMap, who *rules.Figure) board.Token {
	status := t.Status(who.Character)
	token := board.Token{Piece: s.Piece(who), Portrait: who.Portrait, Side: who.Side(), Conditions: narrate.Conditions(status, who.Character), Out: f.Out(who)}
	if status.MaxHealth > 0 {
		token.Health, _ = narrate.Health(status)
		token.Share = max(0, min(1, float64(status.Health)/float64(status.MaxHealth)))
	}
	return token
}
