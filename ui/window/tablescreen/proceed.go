package tablescreen

import (
	"errors"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/parts"
)

var errUnsettled = errors.New("apply the roll or discard it first")

// proceed takes the next step of the flow: aim, roll, give each further die, apply, and then pass the turn.
func (s *Screen) proceed() {
	action, listed := s.action()
	switch found := s.assess(); {
	case s.Rolled() && s.desk.Lull.Holds():
	case s.Rolled() && s.attempt.die.Asking():
		s.attempt.die.Answer()
	case s.Rolled():
		s.apply()
	case s.suggestedStep().Do != nil:
		s.suggestedStep().Do()
	case !listed && (s.idle() == "" || s.filter != ""):
	case !listed && s.desk.Fight().Decided():
		s.AskEnd()
	case !listed:
		s.NextTurn()
	case len(s.attempt.targets) < action.MinTargets && (s.attempt.toward == nil || found.Incomplete != ""):
		s.filter = ""
		if targets := s.likelyTargets(action); len(targets) > 0 {
			s.selected, s.cursor, s.pinned = targets, targets[0], len(targets) > 1
			s.aim()
			s.aimAtLikely(action)
			s.desk.Stage.Focus(trackerKey)
		} else {
			s.pickTarget()
		}
	case found.Barred != "":
		s.desk.Stage.Focus(anywayKey)
	default:
		s.roll(model.Ungraded)
	}
}

// roll applies at once an action that has no dice and nothing to decide.
func (s *Screen) roll(declared model.Grade) {
	found := s.assess()
	if found.err != nil || found.Incomplete != "" {
		return
	}
	use, _ := s.use() // assess has read it
	use.Anyway, use.Declared = found.Barred != "", declared
	command := table.Command(use)
	if len(s.squad()) > 1 {
		command = table.Volley{Use: use, Aims: s.attempt.aims}
	}
	s.filter = ""
	s.desk.Stage.Unfocus()
	if !s.begin(command, found.Dice) {
		return
	}
	if len(found.Dice) == 0 && len(found.Warnings) == 0 && !slices.ContainsFunc(found.odds, func(o rules.Odds) bool { return len(o.Results) > 0 }) {
		s.apply()
	}
}

func (s *Screen) apply() {
	before, _ := s.action()
	owed := before.Owed
	err := s.typingError()
	if err == nil {
		err = s.desk.Apply(s.attempt.roll)
	}
	if !s.desk.Check(parts.InPlainWords(err)) {
		return
	}
	if s.sent() {
		s.desk.Stage.Unfocus()
		s.putBack()
		return
	}
	if action, _ := s.action(); action.MinTargets > 0 && !action.Friendly {
		s.lastAttempts[s.actor] = s.attempt
	}
	if s.attempt.toward != nil { // those who were caught may since have fallen or been pushed out
		s.selected, s.pinned, s.attempt.targets = nil, false, nil
	}
	if !before.Friendly { // the next blow is not for one who has fallen
		s.attempt.targets = slices.DeleteFunc(slices.Clone(s.attempt.targets), func(id model.ID) bool {
			who := s.desk.Fight().Figure(id)
			return who != nil && s.desk.Fight().Out(who)
		})
	}
	s.attempt.aims, s.attempt.toward, s.attempt.noMap = map[model.ID]model.ID{}, nil, false
	s.desk.Stage.Unfocus()
	s.attempt.discard()
	s.attempt.modifier, s.attempt.inputs = "", parts.Answers{}
	if active := s.desk.Fight().Active(); active != nil && active.ID != s.actor && len(s.squad()) < 2 {
		s.setActor(active.ID)
	} else if f := s.desk.Fight(); f.Active() == nil && len(f.Waiting()) > 0 && f.Figure(s.actor) != nil && f.Out(f.Figure(s.actor)) { // as after failing morale
		s.selected = nil
		s.setActor(f.Waiting()[0].ID)
	} else if action, _ := s.action(); action.Barred != "" || s.idle() != "" || owed {
		s.setActor(s.actor)
	}
}
