package table

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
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
	inSight, err := d.sight(f)
	if err != nil {
		return nil, err
	}
	view.Marks = s.Marks
	for _, who := range f.Combatants() {
		if !who.Seat.Token.Placed {
			continue
		}
		status := d.table.Status(who.Character)
		token := board.Token{Piece: s.Piece(who), Portrait: who.Portrait, Side: who.Side(), Conditions: narrate.Conditions(status, who.Character), Out: f.Out(who)}.Named(who.Name)
		token.Character, token.Up, token.Letter, token.Emblem = who.ID, f.IsUp(who), f.Letter(who), d.table.Emblems().Of(who.Character)
		token.Hidden, token.Unseen = who.Concealed(), who.Concealed() || (who.Kind != model.PC && !inSight(who))
		token.Lamp, token.Blade = who.Seat.Token.Lamp, s.Blade(f.Situation, who)
		if status.MaxHealth > 0 {
			token.Health, _ = narrate.Health(status)
			token.Share = max(0, min(1, float64(status.Health)/float64(status.MaxHealth)))
		}
		view.Tokens = append(view.Tokens, carrying(f, who, token, func(rider *rules.Figure) string { return rider.Name }))
	}
	board.TellApart(view.Tokens)
	view.Things = gmThings(f)
	return view, nil
}

// publicMapView returns the live scene's map as the players see it, or nil if they see none of it.
// It is the same whatever is hidden: combatants, walls, real names, exact health, and all that is under the fog.
func (d *draft) publicMapView(live *fight.Fight) (*board.View, error) {
	view, s, err := d.mapView(live)
	if view == nil || view.Shown.Empty() {
		return nil, err
	}
	var doors map[model.ID]bool
	if fog, err := d.fog(live.Scene.ID); err != nil {
		return nil, err
	} else if fog != nil {
		doors = fog.Doors
	}
	view.Public, view.Marks = true, board.PublicMarks(s.Outward(), view.Fog, doors)
	view.Things = publicThings(live, view.Fog)
	if view.Light != nil {
		view.Light = s.shineWithin(view.Light, cmp.Or(view.InSight, view.Fog))
	}
	f := live.AsSeen()
	for _, who := range f.Combatants() {
		if !who.Seat.Token.Placed || who.Unseen() {
			continue
		}
		member := d.table.member(f, who)
		token := board.Token{Piece: s.Piece(who), Portrait: member.Portrait, Side: member.Side, Up: f.IsUp(who), Out: member.Out, Share: member.Share}
		token = token.Named(strings.TrimSuffix(member.Name, " "+member.Letter))
		token.Name, token.Letter, token.Health = member.Name, member.Letter, member.Health
		token.Conditions = lists.Map(member.Conditions, func(b rules.Badge) string { return b.Text })
		view.Tokens = append(view.Tokens, carrying(f, who, token, f.PublicName))
	}
	slices.SortFunc(view.Tokens, func(a, b board.Token) int { return strings.Compare(a.Name, b.Name) })
	return view, nil
}

// carrying lists a vehicle's riders on its token, which is up whenever one of them is.
func carrying(f *fight.Fight, who *rules.Figure, token board.Token, name func(*rules.Figure) string) board.Token {
	if who.Vehicle {
		for _, rider := range f.Riders(who) {
			token.Riders = append(token.Riders, board.Rider{Name: name(rider), Up: f.IsUp(rider), Out: f.Out(rider)})
			token.Up = token.Up || f.IsUp(rider)
		}
	}
	return token
}

// mapView returns a scene's ground without its marks and tokens, or nil if it has none.
// A scene that is not live is as the party would see it from where it stands.
func (d *draft) mapView(f *fight.Fight) (*board.View, *sceneMap, error) {
	s, err := d.sceneMap(f)
	if err != nil || s == nil {
		return nil, nil, err
	}
	fog, err := d.fog(f.Scene.ID)
	if err != nil {
		return nil, nil, err
	}
	view := &board.View{Plane: s.Plane, Picture: s.Picture, Frame: s.Frame, Shown: s.Bounds()}
	view.Zones = d.table.zones(&f.Scene, s)
	if fog != nil {
		if view.Fog = s.revealed(fog); fog.BySight {
			view.InSight = d.seenNow(f, s)
		}
		if held := s.sight.holding; fog.BySight && (held == nil || !slices.Equal(held.Seen, fog.Seen)) {
			view.Fog = board.NewMask(s.Plane, fog.Seen)
			view.Fog.Add(view.InSight)
		}
		view.Shown = view.Fog.Extent()
	}
	if f.Scene.Dark {
		view.Light = s.shine(s.gaze(f))
	}
	// A frame that reached past the revealed ground would tell how far the map goes on.
	if framed := (model.Rect{Min: view.Shown.Clamp(f.Scene.Shown.Min), Max: view.Shown.Clamp(f.Scene.Shown.Max)}); !framed.Empty() {
		view.Shown, view.Framed = framed, true
	}
	return view, s, nil
}

// LivePicture is the picture of the live scene's map, if there is one.
func (q Maps) LivePicture() model.Picture {
	if live := q.table.scenes[q.table.campaign.Live]; live != nil && live.Map != "" {
		return q.Get(live.Map).Picture
	}
	return ""
}
