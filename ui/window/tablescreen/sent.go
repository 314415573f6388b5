package tablescreen

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// setAside is what the panel held before it took up a player's roll, and goes back to afterwards.
type setAside struct {
	actor, cursor  model.ID
	selected       []model.ID
	pinned, acting bool
	filter         string
	attempt        attempt
	// begun is unset if the attempt was only the panel's own suggestion.
	begun bool
}

// sent reports whether the roll in the panel came from a player's phone.
func (s *Screen) sent() bool { return s.attempt.before != nil }

// Holds reports whether a roll is the one in the panel.
func (s *Screen) Holds(roll *table.PendingRoll) bool { return s.attempt.roll == roll }

func (a *attempt) halfTyped() bool {
	return a.modifier != "" || len(a.inputs) > 0 || slices.ContainsFunc(slices.Collect(maps.Values(a.dice)), func(text string) bool { return text != "" })
}

// begun reports whether the GM has set anything up in the panel.
func (s *Screen) begun() bool {
	a := &s.attempt
	return s.Rolled() || s.filter != "" || a.halfTyped() || len(a.targets) > 0 || a.toward != nil || (a.action != "" && a.action != s.likelyAction())
}

func (s *Screen) followPhones() {
	if s.sent() && !s.Rolled() { // the table has ended it
		s.putBack()
	}
	if s.Rolled() {
		s.attempt.die.Follow()
	}
}

// TakeUpUnasked brings the oldest of the players' rolls into the panel, if that is in view and the GM is doing nothing else.
func (s *Screen) TakeUpUnasked() {
	sent := s.desk.Sent()
	if len(sent) == 0 {
		return
	}
	s.follow()
	roll, found := lists.Find(sent, func(roll *table.PendingRoll) bool { return !roll.Early() && !slices.Contains(s.shown, roll) })
	if found && !s.showsPage() && s.rule == nil && !s.begun() && !s.desk.Stage.Engaged(trackerKey) {
		s.TakeUp(roll)
		s.desk.Lull.Begin()
	}
}

// TakeUp brings a player's roll into the panel. What the GM had there comes back once it is settled.
func (s *Screen) TakeUp(roll *table.PendingRoll) {
	if s.follow(); s.Holds(roll) {
		return
	}
	if s.sent() {
		s.putBack()
	}
	before := &setAside{s.actor, s.cursor, s.selected, s.pinned, s.acting, s.filter, s.attempt, s.begun()}
	s.hold(roll)
	s.attempt.before = before
	s.shown = append(slices.DeleteFunc(s.shown, func(shown *table.PendingRoll) bool { return !shown.Pending() }), roll)
}

// hold sets the panel up for a roll that was not made in it.
func (s *Screen) hold(roll *table.PendingRoll) {
	use, _ := roll.Use() // a move is no action
	s.actor, s.acting, s.filter, s.selected, s.pinned = cmp.Or(roll.Sender(), use.Actor), true, "", slices.Clone(use.Targets), len(use.Targets) > 1
	s.attempt = attempt{
		action: use.Action, targets: slices.Clone(use.Targets), noMap: use.NoMap, stayHidden: use.StayHidden, dice: map[model.Role]string{},
		roll: roll, die: parts.NewDieBox(s.desk, dieKey, roll), amounts: map[model.Strike]string{},
	}
	action, _ := s.action()
	s.attempt.inputs = parts.AnswersOf(action.Inputs, use.Inputs)
	if use.Modifier != 0 {
		s.attempt.modifier = strconv.Itoa(use.Modifier)
	}
}

// Resume brings back a roll that the GM had in the panel when the program stopped.
func (s *Screen) Resume(roll *table.PendingRoll) {
	s.follow()
	s.attempt.discard()
	s.hold(roll)
	s.cursor, s.attempt.aims, s.attempt.declared = s.actor, map[model.ID]model.ID{}, true
	if use, _ := roll.Use(); use.Toward != (model.Point{}) {
		s.attempt.toward = &use.Toward
	}
	if volley, together := roll.Volley(); together && len(s.couldJoin()) > 0 {
		s.together[s.couldJoin()[0].Seat.Group] = true
		maps.Copy(s.attempt.aims, volley.Aims)
	}
}

// putBack takes a player's roll out of the panel, settled or not.
func (s *Screen) putBack() {
	b := s.attempt.before
	s.actor, s.cursor, s.selected, s.pinned, s.acting, s.filter, s.attempt = b.actor, b.cursor, b.selected, b.pinned, b.acting, b.filter, b.attempt
	if !b.begun { // the suggestion may no longer fit
		s.selected, s.pinned = nil, false
		s.setActor(s.actor)
	}
}

// unsettled says why the turn should not pass: that would lose a player's roll.
func (s *Screen) unsettled() error {
	roll, found := lists.Find(s.desk.Sent(), func(roll *table.PendingRoll) bool { return !roll.Early() })
	if !found || s.desk.Preparing() {
		return nil
	}
	return fmt.Errorf("%s is waiting for you. Take it up with %s, and apply or reject it first", s.desk.NameOf(roll.Sender()), cmp.Or(s.desk.Stage.Keys.Name(keys.TakeUp), "its button"))
}

func (s *Screen) sentChip() kit.Node { return kit.If(s.sent(), kit.Chip("From the phone", kit.Good)) }

// objection is what applying a player's roll would overrule.
func (s *Screen) objection() kit.Node {
	why := s.attempt.roll.Objection()
	return kit.If(why != "", banner(kit.Danger, "Against the rules: "+why+". The player has not been told."))
}

// sentMove is the detail of a player's move that calls for a roll or a ruling.
func (s *Screen) sentMove() kit.Node {
	outcome, foot := s.outcome()
	body := []kit.Node{kit.Row(6, kit.Text("Move").Size(15).Bold(), s.sentChip())}
	for _, entry := range s.attempt.roll.State().Log {
		if !entry.Empty() { // the outcome has the others
			body = append(body, kit.Note(narrate.Headlines(&entry)).AtMost(2))
		}
	}
	return kit.Column(kit.Gap, kit.Shrink(kit.Scroll{Key: "play/detail", Node: kit.Column(kit.Gap, append(body, outcome)...), AtEnd: true}), foot)
}
