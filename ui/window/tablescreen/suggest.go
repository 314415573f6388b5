package tablescreen

import (
	"cmp"
	"context"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/tactics"
	"holoscreen/table"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// suggestion is what the tactics would do, as of a revision of the campaign.
type suggestion struct {
	tactics.Suggestion
	revision uint64
}

// SuggestMove fills the panel and the map with what the tactics of whoever is up would do. It changes nothing.
func (s *Screen) SuggestMove() {
	if s.Rolled() {
		s.desk.Check(errUnsettled)
		return
	}
	situation, err := s.desk.Table.Scenes().AsItStands()
	if !s.desk.Check(err) {
		return
	}
	set, revision := s.desk.Table.Rules(), s.desk.Table.Revision()
	think := func(ctx context.Context, _ func(float64)) (tactics.Suggestion, error) {
		return tactics.Suggest(ctx, set, situation)
	}
	kit.Await(s.desk.Stage, "Suggest a move", think, func(found tactics.Suggestion, err error) {
		if s.desk.Check(err) && revision == s.desk.Table.Revision() && !s.Rolled() { // a phone may have acted meanwhile
			s.fillIn(&suggestion{found, revision})
		}
	})
}

func (s *Screen) fillIn(found *suggestion) {
	s.desk.Stage.Unfocus()
	s.Prepare(found.Who, found.Action)
	a := &s.attempt
	if a.suggested = found; found.Action == "" {
		return
	}
	action, _ := s.action()
	a.inputs, a.targets = parts.AnswersOf(action.Inputs, found.Inputs), slices.Clone(found.Targets)
	s.selected, s.pinned = slices.Clone(found.Targets), len(found.Targets) > 1
	if found.Toward != (model.Point{}) {
		a.toward, a.standing = &found.Toward, s.standing()
	}
}

// suggested is nil once anything else has changed the campaign, such as the GM's own drag of the token.
func (s *Screen) suggested() *suggestion {
	if found := s.attempt.suggested; found != nil && found.revision == s.desk.Table.Revision() && !s.Rolled() {
		return found
	}
	return nil
}

// suggestedStep is the button for what has to be done before, or in place of, a roll. Its Do is nil if there is no such thing.
func (s *Screen) suggestedStep() kit.Button {
	button := kit.Button{Key: GoKey, Hint: "Enter", Primary: true}
	switch found := s.suggested(); {
	case found == nil:
	case len(found.Route.Stops) > 1:
		button.Label, button.Do = "Move "+s.desk.Table.Rules().Scale().Say(found.Route.Distance), s.walkAsSuggested
	case found.Walks():
		button.Label, button.Do = "Open the door", s.walkAsSuggested
	case found.Flees:
		button.Label, button.Do = "Flee", func() { s.changeTurn(table.Yield{IDs: []model.ID{found.Who}}) }
	case found.Action == "":
		button.Label, button.Do = "Next turn", s.NextTurn
	}
	return button
}

func (s *Screen) walkAsSuggested() {
	found := s.suggested()
	if found == nil {
		return
	}
	walk := table.SuggestedWalk(found.Suggestion)
	walk.Label = "Move " + s.desk.Find(cmp.Or(found.Mover, found.Who)).Name
	if s.desk.Check(parts.RunOffering(s.desk, walk.Label, walk)) && found.Action == "" && s.suggested() == nil {
		s.setActor(s.actor)
	}
}

// suggestedRoute is the walk that is still to be made, if any.
func (s *Screen) suggestedRoute() []model.Point {
	if found := s.suggested(); found != nil && len(found.Route.Stops) > 1 {
		return found.Route.Stops
	}
	return nil
}

func (s *Screen) suggestionBanner() kit.Node {
	found := s.suggested()
	if found == nil {
		return nil
	}
	return banner(kit.Secret, found.Manner.Title()+": "+found.Text)
}

// beforeTheRoll stands in for the action's details while the suggestion is to do something else first. Otherwise it is nil.
func (s *Screen) beforeTheRoll() kit.Node {
	step := s.suggestedStep()
	if step.Do == nil {
		return nil
	}
	return kit.Column(kit.Gap, s.suggestionBanner(), kit.Row(kit.Gap, kit.Spring(), kit.Button{Key: "play/unsuggest", Label: "Not that", Hint: "Esc", Do: s.back}, step))
}

// suggestButton is there on an NPC's turn, and for a side that has yet to activate.
func (s *Screen) suggestButton() kit.Node {
	f := s.desk.Fight()
	who := f.Figure(s.actor)
	if who == nil || who.Kind == model.PC || !f.Scene.Running() || (!f.IsUp(who) && !f.CanActivate(who)) {
		return nil
	}
	return kit.Button{Key: "play/suggest", Label: "Suggest", Hint: s.desk.Stage.Keys.Name(keys.SuggestMove), Do: s.SuggestMove}
}
