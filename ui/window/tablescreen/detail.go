package tablescreen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// detail is the chosen action: what it costs, its odds, its dice and, once rolled, its outcome.
func (s *Screen) detail() kit.Node {
	action, listed := s.action()
	if !listed && s.sent() {
		return s.sentMove()
	}
	if first := s.beforeTheRoll(); first != nil {
		return first
	}
	if !listed {
		return s.nothingChosen()
	}
	found := s.assess()
	head := append([]kit.Node{kit.Text(action.Name).Size(15).Bold(), s.sentChip()}, kit.Each(found.Costs, kit.Badge)...)
	for _, fact := range action.Facts {
		head = append(head, kit.Chip(fact, kit.Foreground))
	}
	head = append(head, kit.If(s.desk.HasRule(action.Name), kit.ChipButton("play/rule", "Rules", kit.Accent, func() { s.desk.ShowRule(action.Name) })))
	var outcome kit.Node
	foot := s.rollButtons(found)
	if s.sent() || (s.Rolled() && found.err == nil) {
		outcome, foot = s.outcome()
	}
	body := []kit.Node{s.suggestionBanner(), kit.Flow(6, head...), kit.Note(action.Summary), s.allocation(action, found.Points), s.oddsCard(action, found), s.groundFacts(), s.stayHidden(action), kit.Flow(10, append(s.inputs(action), s.diceBoxes(found)...)...)}
	for _, warning := range found.Warnings {
		body = append(body, banner(kit.Warning, warning))
	}
	if s.sent() { // the objection says it
		found.Barred = ""
	}
	if barred := banner(kit.Danger, kit.Sentence(found.Barred)); found.Barred != "" && s.Rolled() {
		body = append(body, barred)
	} else if found.Barred != "" { // it stays in sight, beside the button that overrules it
		foot = kit.Column(kit.Gap, barred, foot)
	}
	scroll := kit.Scroll{Key: "play/detail", Node: kit.Column(kit.Gap, append(body, outcome, kit.Problem(cmp.Or(found.err, s.attempt.misread)))...), AtEnd: s.Rolled()}
	return kit.Column(kit.Gap, kit.Shrink(scroll), foot)
}

// stayHidden is the switch that keeps an attack from giving a hidden actor, or one of their squad, away.
func (s *Screen) stayHidden(action rules.Action) kit.Node {
	hidden := s.hidden(s.actor) || slices.ContainsFunc(s.squad(), func(who *rules.Figure) bool { return who.Seat.Hidden })
	if !hidden || action.Friendly || action.MaxTargets == 0 {
		return nil
	}
	note := "An attack gives them away."
	if s.attempt.stayHidden {
		note = "The players see “Someone”."
	}
	return kit.Row(kit.Gap, kit.Toggle("play/stay-hidden", "Stays hidden", s.attempt.stayHidden, func(on bool) {
		s.attempt.stayHidden = on
		s.adjust()
	}), kit.Grow(kit.Caption(note).In(kit.Secret)))
}

func banner(color kit.Color, text string) kit.Node {
	return kit.Box{Fill: color.Tint(), X: 10, Y: 5, Node: kit.Wrap(kit.Long(text).In(color))}
}

func (s *Screen) nothingChosen() kit.Node {
	if s.filter != "" || s.idle() == "" {
		return kit.Note("Choose an action in the list, or type its name.")
	}
	var last kit.Node
	if log := s.entries(); len(log) > 0 && log[0].Kind == model.PlayEntry && log[0].Subject == s.desk.Find(s.actor).Name {
		last = kit.Card(parts.Entry(log[0]))
	}
	next := "Next turn"
	if who := s.desk.Fight().Turns().UpNext(); s.desk.Fight().Decided() {
		next = "End fight…"
	} else if who != nil {
		next = "Next: " + who.Name
	} else if s.bySide() {
		next = s.afterActivation()
	}
	return kit.Column(kit.Gap, kit.Shrink(kit.Scroll{Key: "play/last", Node: kit.Column(0, last)}),
		kit.Row(kit.Gap, kit.Grow(kit.Note(kit.Sentence(s.idle()))),
			kit.Shrink(kit.Button{Key: "play/go", Label: next, Hint: "Enter", Primary: true, Do: s.proceed})))
}

func (s *Screen) inputs(action rules.Action) (controls []kit.Node) {
	for _, field := range action.Inputs {
		if !field.Hidden && !field.Compared && field.Cost == 0 {
			input := s.input(field)
			input.Width = max(52, float32(len(field.Hint))*7+14)
			controls = append(controls, parts.Inline(input))
		}
	}
	return controls
}

func (s *Screen) input(field rules.Field) parts.Input {
	input := s.attempt.inputs.Input(s.desk.Stage, "play/input/", field)
	if _, typed := s.attempt.inputs[field.Key]; !typed && s.ground().Inputs.Has(field.Key) {
		input.Text = field.Format(s.ground().Inputs[field.Key])
	}
	set := input.Set
	input.Set = func(text string) {
		set(text)
		s.adjust()
	}
	return input
}

// allocation has a stepper for each of the inputs that share out the action's points.
func (s *Screen) allocation(action rules.Action, points rules.Points) kit.Node {
	var picks []kit.Node
	for _, field := range action.Inputs {
		if field.Cost == 0 || field.Hidden {
			continue
		}
		input := s.input(field)
		value, _ := field.Parse(input.Text) // an optional pick that is empty steps from 0
		stepper := kit.Stepper{Key: input.Key, Value: value.Number, Min: field.Min, Max: field.Max, Set: func(n int) { input.Set(strconv.Itoa(n)) }}
		count := kit.Text(cmp.Or(input.Text, "–")).Centered().In(kit.Muted)
		if value.Number > 0 {
			count = count.Bold().In(kit.Foreground)
		}
		label := []kit.Label{kit.Text(field.Label).Small()}
		if field.Cost > 1 {
			label = append(label, kit.Caption(fmt.Sprintf("(%d)", field.Cost)))
		}
		picks = append(picks, kit.Row(kit.Tight, stepper.Around(kit.Wide(14, count)), kit.Grow(kit.Wrap(label...))))
	}
	if len(picks) == 0 {
		return nil
	}
	color, head := kit.Accent, []kit.Node{kit.Grow(kit.Text(fmt.Sprintf("%s: %d of %d", points.Label, points.Spent, points.Budget)).Bold())}
	if points.Spent > points.Budget {
		color = kit.Danger
	}
	for i := range min(max(points.Budget, points.Spent), 12) {
		head = append(head, kit.Pip(i < points.Spent, color))
	}
	return kit.Card(kit.Column(kit.Tight, kit.Row(2, head...), kit.Grid(2, 2, picks...)))
}

func (s *Screen) rollButtons(found assessment) kit.Node {
	button := kit.Button{Key: "play/go", Label: "Roll", Hint: "Enter", Primary: true, Do: s.proceed}
	if len(found.Dice) == 0 {
		button.Label = "Do it"
	}
	switch {
	case found.err != nil:
		button.Do = nil
	case found.Incomplete != "":
		button.Label = "Pick a target"
	case found.Barred != "":
		button = kit.Button{Key: anywayKey, Label: button.Label + " anyway", Color: kit.Danger, Do: func() { s.roll(model.Ungraded) }}
	}
	return kit.Row(kit.Gap, kit.If(len(found.Dice) > 0, kit.Shrink(parts.TotalsSwitch(s.desk, "play/totals"))), kit.Spring(),
		kit.If(s.CanDeclare(), kit.Button{Key: "play/declare", Label: "Declare…", Do: s.PickDeclaration}), button)
}

// CanDeclare reports whether the chosen action has a roll whose result the GM could give instead.
func (s *Screen) CanDeclare() bool {
	found := s.assess()
	return !s.showsPage() && !s.Rolled() && found.err == nil && found.Incomplete == "" && !found.Activates &&
		slices.ContainsFunc(found.Dice, func(slot rules.DiceSlot) bool { return slot.Role == model.Check || slot.Role == model.Resist })
}

// PickDeclaration asks how the chosen action goes, in place of its roll.
func (s *Screen) PickDeclaration() {
	s.desk.Stage.Pick(&kit.Picker{Options: []kit.Option{
		{Label: "It hits, or succeeds", Detail: "Damage is still rolled or typed", Do: func() { s.roll(model.Full) }},
		{Label: "It misses, or fails", Do: func() { s.roll(model.Failed) }},
	}})
}
