package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// survey is what the map says of one attempt. It is zero where the map has nothing to say.
type survey struct {
	rules.Survey
	site *site
	aim  rules.Aim
}

// survey fills in an attempt from the ground, leaving alone the inputs that the GM has given.
func (c Use) survey(d *draft, f *fight.Fight, attempt *rules.Attempt) (survey, error) {
	if f.Ground = nil; c.NoMap || !attempt.Actor.Seat.Token.Placed {
		return survey{}, nil
	}
	s, err := d.site(&f.Encounter)
	if err != nil || s == nil || !s.Placed(attempt.Actor) {
		return survey{}, err
	}
	complete := *attempt
	if _, err := f.Consider(&complete); err != nil {
		return survey{}, err
	}
	found := survey{site: s, aim: f.Rules.Aim(f.Scene, complete)}
	f.Ground = s.Ground
	if len(attempt.Targets) > 0 && !slices.ContainsFunc(attempt.Targets, s.Placed) {
		return found, nil
	}
	found.Survey = f.Rules.Survey(f.Scene, complete)
	for _, own := range found.ByTarget {
		maps.DeleteFunc(own, func(key string, _ model.Value) bool { return attempt.Inputs.Has(key) })
	}
	attempt.ByTarget = found.ByTarget
	if found.Barred == "" && s.TooFarApart(found.aim, s.Piece(attempt.Actor), s.targetPieces(*attempt)) {
		found.Barred = "the targets are too far apart for one " + attempt.Action
	}
	inputs := model.Values{}
	maps.Copy(inputs, found.Inputs)
	maps.Copy(inputs, attempt.Inputs)
	attempt.Inputs, attempt.Modifier = inputs, attempt.Modifier+found.Modifier.Value()
	return found, nil
}

func (s *site) targetPieces(attempt rules.Attempt) (pieces []board.Piece) {
	for _, target := range attempt.Targets {
		if target != attempt.Actor && s.Placed(target) {
			pieces = append(pieces, s.Piece(target))
		}
	}
	return pieces
}

// push moves the tokens of those whom an attempt has driven back, the farthest first so that they make room.
func (s *site) push(f *fight.Fight, actor *rules.Figure, entries []model.Entry) {
	pushes := map[model.ID]float64{}
	for _, entry := range entries {
		for _, result := range entry.Results {
			pushes[result.Target] += result.Push
			if who, from := f.Figure(result.Recoil.Who), f.Figure(result.Recoil.From); who != nil && from != nil && s.Placed(who) && s.Placed(from) {
				who.Seat.Token.At = s.Push(from.Seat.Token.At, s.Piece(who), result.Recoil.Distance, s.pieces(f, who))
			}
		}
	}
	pushed := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool { return pushes[who.ID] <= 0 || who == actor || !s.Placed(who) })
	slices.SortStableFunc(pushed, func(a, b *rules.Figure) int { return cmp.Compare(s.Distance(actor, b), s.Distance(actor, a)) })
	for _, who := range pushed {
		who.Seat.Token.At = s.Push(actor.Seat.Token.At, s.Piece(who), pushes[who.ID], s.pieces(f, who))
	}
}

// Survey says what the map fills in for a use, and how far the use reaches. Both are zero for an actor without a token.
func (t *Table) Survey(use Use) (found rules.Survey, aim rules.Aim, err error) {
	d := t.newDraft(t.dice)
	err = use.attempt(d, func(f *fight.Fight, attempt rules.Attempt) error {
		s, err := use.survey(d, f, &attempt)
		found, aim = s.Survey, s.aim
		return err
	})
	return found, aim, err
}

// Caught lists, nearest first, those inside a use's arc or burst when it is aimed toward a place.
// It leaves out the actor, unless their own burst catches them, those who are out of the fight, and for a friendly action the other sides.
func (t *Table) Caught(use Use, toward model.Point) (ids []model.ID, err error) {
	d := t.newDraft(t.dice)
	use.Targets, use.NoMap = nil, false
	err = use.attempt(d, func(f *fight.Fight, attempt rules.Attempt) error {
		s, err := use.survey(d, f, &attempt)
		if err != nil || s.aim.Shape == rules.Single {
			return cmp.Or(err, fmt.Errorf("%s cannot be aimed at a place: that takes an arc or a burst, and an actor with a token", use.Action))
		}
		prospect, err := f.Consider(&attempt)
		actor := attempt.Actor
		area := s.site.Aimed(s.aim, s.site.Piece(actor), toward)
		inside := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool {
			return (who == actor && s.aim.Shape != rules.Burst) || who.Seat.Due > 0 || !s.site.Placed(who) || f.Out(who) || (prospect.Action.Friendly && who.Side() != actor.Side()) || !s.site.Catches(area, s.site.Piece(who))
		})
		away := func(who *rules.Figure) float64 { return who.Seat.Token.At.Minus(area.Origin.At).Length() }
		slices.SortStableFunc(inside, func(a, b *rules.Figure) int { return cmp.Compare(away(a), away(b)) })
		for _, who := range inside[:min(len(inside), prospect.Action.MaxTargets)] {
			ids = append(ids, who.ID)
		}
		return err
	})
	return ids, err
}
