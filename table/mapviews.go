package table

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

// View returns the open scene's map as the GM sees it, or nil if there is none.
func (q Maps) View() (*board.View, error) {
	d := q.table.newDraft(q.table.dice)
	f, err := d.fightIn(d.open())
	if err != nil {
		return nil, err
	}
	return d.gmMapView(f)
}

func (d *draft) gmMapView(f *fight.Fight) (*board.View, error) {
	view, s, err := d.mapView(f)
	if view == nil {
		return nil, err
	}
	view.Marks = s.marks
	for _, who := range f.Combatants() {
		if !who.Seat.Token.Placed {
			continue
		}
		status := d.table.Status(who.Character)
		token := board.Token{Piece: s.Piece(who), Portrait: who.Portrait, Side: who.Side(), Conditions: narrate.Conditions(status, who.Character), Out: f.Out(who)}.Named(who.Name)
		token.Character, token.Up, token.Unseen = who.ID, f.IsUp(who), who.Concealed() || (who.Unseen() && f.Scene.ID == d.campaign().Live)
		if status.MaxHealth > 0 {
			token.Health, _ = narrate.Health(status)
			token.Share = max(0, min(1, float64(status.Health)/float64(status.MaxHealth)))
		}
		view.Tokens = append(view.Tokens, token)
	}
	return view, nil
}

// publicMapView returns the live scene's map as the players see it, or nil if they see none of it.
// It is the same whatever is hidden: combatants, walls, real names, exact health, and all that is under the fog.
func (d *draft) publicMapView(live *fight.Fight) (*board.View, error) {
	view, s, err := d.mapView(live)
	if view == nil || (view.Fog != nil && view.Fog.Extent().Empty()) {
		return nil, err
	}
	view.Public, view.Marks = true, board.PublicMarks(s.marks, view.Fog)
	f := live.AsSeen()
	for _, who := range f.Combatants() {
		if !who.Seat.Token.Placed || who.Unseen() {
			continue
		}
		member := d.table.member(f, who)
		token := board.Token{Piece: s.Piece(who), Portrait: member.Portrait, Side: member.Side, Up: f.IsUp(who), Out: member.Out, Share: member.Share}
		token = token.Named(strings.TrimSuffix(member.Name, " "+member.Letter))
		token.Name, token.Number, token.Health = member.Name, cmp.Or(member.Letter, token.Number), member.Health
		token.Conditions = lists.Map(member.Conditions, func(b rules.Badge) string { return b.Text })
		view.Tokens = append(view.Tokens, token)
	}
	slices.SortFunc(view.Tokens, func(a, b board.Token) int { return strings.Compare(a.Name, b.Name) })
	return view, nil
}

// mapView returns a scene's ground without its marks and tokens, or nil if it has none.
func (d *draft) mapView(f *fight.Fight) (*board.View, *sceneMap, error) {
	s, err := d.sceneMap(f)
	if err != nil || s == nil {
		return nil, nil, err
	}
	fog, err := d.fog(f.Scene.ID)
	if err != nil {
		return nil, nil, err
	}
	view := &board.View{Plane: s.Plane, Picture: s.Picture, Frame: s.Frame, Shown: f.Scene.Shown}
	if fog != nil {
		view.Fog = board.NewMask(s.Plane, fog.Seen)
		view.Shown = cmp.Or(view.Shown, view.Fog.Extent())
	}
	view.Shown = cmp.Or(view.Shown, s.Bounds())
	return view, s, nil
}
