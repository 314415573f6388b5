package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/table/view"
)

// ViewFor returns all that a viewer may see just now.
func (t *Table) ViewFor(viewer view.Viewer) (view view.View, err error) {
	view.Campaign = t.campaign.Name
	if viewer.Player != "" {
		if view.Own, err = t.ownView(viewer.Player); err != nil {
			return view, err
		}
	}
	f, err := t.Scenes().OpenFight()
	if err != nil {
		return view, err
	}
	if f.Scene.Running() {
		t.showFight(&view, f)
	} else if err := t.showPresent(&view); err != nil {
		return view, err
	}
	if view.Map, err = t.publicMapView(); err != nil {
		return view, err
	}
	if view.Map != nil && view.Map.Fog != nil && view.Map.Fog.Extent().Empty() {
		view.Map = nil
	}
	view.Roll, err = t.lastPublicRoll()
	return view, err
}

// ownView has the numbers without their terms, which may name a secret of the GM's.
func (t *Table) ownView(player model.ID) (*view.Own, error) {
	c, err := t.Character(player)
	if err != nil {
		return nil, err
	}
	if c.Kind != model.PC {
		return nil, errors.New("only a player character has a view of their own")
	}
	values := lists.Map(t.Sheet(c).Stats(), func(s rules.Stat) view.Value { return view.Value{Key: s.Key, Label: s.Label, Text: s.Text()} })
	return &view.Own{Name: c.Name, Notes: c.Notes, Gear: slices.Clone(c.Gear), Values: values}, nil
}

func (t *Table) showPresent(view *view.View) error {
	for _, listing := range t.Roster().Present() {
		c, err := t.Character(listing.ID)
		if err != nil {
			return err
		}
		member := t.member(c, model.Party, nil)
		if c.Kind != model.PC {
			member.Side, member.Health, member.Share = model.Neutral, "", 0
		}
		view.Members = append(view.Members, member)
	}
	return nil
}

func (t *Table) showFight(view *view.View, f *fight.Fight) {
	seen, aliases := f.AsSeen(), t.newDraft(t.dice).aliases()
	view.Round, view.Side = seen.Scene.Round, seen.Scene.Side
	next := seen.Turns().UpNext()
	for _, who := range seen.Turns().InOrder() {
		member := t.member(who.Character, who.Side(), aliases)
		member.Up, member.Out, member.Done = seen.IsUp(who), seen.Out(who), who.Seat.Activation == model.Acted
		member.Next = who == next && !member.Up
		view.Members = append(view.Members, member)
	}
}

func (t *Table) member(c *model.Character, side model.Side, aliases map[string]string) view.Member {
	status := t.Status(c)
	member := view.Member{Name: cmp.Or(c.Alias, narrate.Aliased(c.Name, aliases)), Side: side, Conditions: t.publicConditions(c)}
	if member.Name == c.Name { // a face would give away what an alias keeps
		member.Portrait = c.Portrait
	}
	if member.Health, member.Share = narrate.Health(status); c.Kind == model.PC && status.MaxHealth > 0 {
		member.Health, member.Share = fmt.Sprintf("%d/%d", status.Health, status.MaxHealth), float64(max(0, status.Health))/float64(status.MaxHealth)
	}
	return member
}

// publicConditions are those that anyone can see: the rule set's own, and giving up. A label of the GM's may be a secret,
// and so may what follows from an NPC's numbers.
func (t *Table) publicConditions(c *model.Character) (conditions []rules.Badge) {
	if c.Kind == model.PC {
		conditions = slices.Clone(t.Status(c).States)
	}
	catalog := t.rules.Catalog(rules.Conditions)
	for _, effect := range c.Effects {
		badge := rules.Badge{Text: effect.Name, Tone: rules.Warning}
		at := slices.IndexFunc(catalog, func(o rules.Option) bool { return o.Name == effect.Name })
		if at >= 0 {
			badge.Tone = catalog[at].Tone
		}
		if (at >= 0 || effect.Bars != model.NoBar) && !slices.Contains(conditions, badge) {
			conditions = append(conditions, badge)
		}
	}
	return conditions
}

// lastPublicRoll looks through tonight's log, however many private lines have come since.
func (t *Table) lastPublicRoll() (*view.Roll, error) {
	query := LogQuery{Night: t.campaign.Night(), Without: []model.EntryKind{model.TurnEntry, model.EditEntry, model.RoundEntry, model.NoteEntry, model.StoryEntry}}
	for query.Limit = 8; ; query.Limit *= 8 {
		entries, err := t.Log().Search(query)
		if err != nil {
			return nil, err
		}
		for _, entry := range t.Log().Public(entries) {
			if len(entry.Rolls) > 0 {
				return publicRoll(entry), nil
			}
		}
		if len(entries) < query.Limit {
			return nil, nil
		}
	}
}

func publicRoll(entry *model.Entry) *view.Roll {
	roll := &view.Roll{Text: strings.TrimSpace(entry.Subject + " " + entry.Text)}
	for _, made := range entry.Rolls {
		throw := view.Throw{Total: made.Total, Working: narrate.Sum(made)}
		if made.Label != "" && throw.Working == fmt.Sprint(made.Label, " ", made.Total) { // the total is beside it already
			throw.Working = made.Label + " " + made.Dice
		}
		if made.Who != entry.Subject {
			throw.Who = made.Who
		}
		roll.Dice = append(roll.Dice, throw)
	}
	for _, result := range entry.Results {
		verdict := narrate.Verdict(result)
		if result.HasAmount {
			verdict.Text += fmt.Sprint(" for ", result.Amount)
		}
		roll.Results = append(roll.Results, rules.Badge{Text: result.Name + ": " + verdict.Text, Tone: verdict.Tone})
	}
	return roll
}

// View returns the open scene's map as the GM sees it, or nil if there is none.
func (q Maps) View() (*board.View, error) {
	return q.table.mapView(func(view *board.View, f *fight.Fight, s *sceneMap) {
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

// publicMapView returns the open scene's map as the players see it, or nil if there is none.
// It is the same whatever is hidden: combatants, walls, real names, exact health, and all that is under the fog.
func (t *Table) publicMapView() (*board.View, error) {
	aliases := t.newDraft(t.dice).aliases()
	return t.mapView(func(view *board.View, f *fight.Fight, s *sceneMap) {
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

func (t *Table) mapView(fill func(*board.View, *fight.Fight, *sceneMap)) (*board.View, error) {
	d := t.newDraft(t.dice)
	f, err := d.fightIn(t.campaign.Open)
	if err != nil {
		return nil, err
	}
	s, err := d.sceneMap(f)
	if err != nil || s == nil {
		return nil, err
	}
	fog, err := d.fog(f.Scene.ID)
	if err != nil {
		return nil, err
	}
	view := &board.View{Plane: s.Plane, Picture: s.Picture, Frame: s.Frame, Shown: f.Scene.Shown}
	if fog != nil {
		view.Fog = board.NewMask(s.Plane, fog.Seen)
		view.Shown = cmp.Or(view.Shown, view.Fog.Extent())
	}
	view.Shown = cmp.Or(view.Shown, s.Bounds())
	fill(view, f, s)
	return view, nil
}

func (t *Table) token(f *fight.Fight, s *sceneMap, who *rules.Figure) board.Token {
	status := t.Status(who.Character)
	token := board.Token{Piece: s.Piece(who), Portrait: who.Portrait, Side: who.Side(), Conditions: narrate.Conditions(status, who.Character), Out: f.Out(who)}
	if status.MaxHealth > 0 {
		token.Health, _ = narrate.Health(status)
		token.Share = max(0, min(1, float64(status.Health)/float64(status.MaxHealth)))
	}
	return token
}
