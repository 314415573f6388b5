package tablescreen

import (
	"fmt"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// bySide reports whether the tracker lists the combatants under their sides, for want of initiatives.
func (s *Screen) bySide() bool {
	f := s.desk.Fight()
	return !f.Turns().HasInitiative() && (f.Scene.Running() || f.Hostile())
}

func (s *Screen) ruleSet() rules.About { return s.desk.Table.Rules().About() }

func (s *Screen) sideHeading(side model.Side) kit.Node {
	f := s.desk.Fight()
	members, standing, cost := slices.DeleteFunc(f.OnSide(side), func(who *rules.Figure) bool { return s.section(who) != inPlay }), 0, 0
	for _, who := range members {
		status := s.desk.Table.Status(who.Character)
		if cost += status.Cost; !f.Out(who) {
			standing++
		}
	}
	strength := fmt.Sprintf("%d of %d", standing, len(members))
	if s.ruleSet().Warbands != nil {
		strength += fmt.Sprintf(" · %d pts", cost)
	}
	var state kit.Node
	if side == f.Scene.Side {
		state = kit.Chip("to play", kit.Accent)
		if f.Scene.Turnover {
			state = kit.Chip("Turnover", kit.Danger)
		}
	}
	return kit.Pad(2, 0, kit.Row(6, kit.Shrink(kit.Heading(f.Scene.Force(side).Title()).In(kit.SideColor(side))), state, kit.Spring(), kit.Caption(strength)))
}

// activationMark stands where an initiative would: the actions left, a tick once they are spent, or an empty box.
func (s *Screen) activationMark(who *rules.Figure, down bool) kit.Node {
	f := s.desk.Fight()
	switch {
	case f.IsUp(who):
		return kit.Column(0, kit.Text(strconv.Itoa(f.Left(who))).Size(16).Bold().Centered(), kit.Caption("left").Size(10).Centered())
	case who.Seat.Activation == model.Acted:
		return kit.Caption("done").Size(10).Centered()
	case who.Side() == f.Scene.Side && !down:
		return kit.Caption("ready").Size(10).In(kit.Accent).Centered()
	default:
		return parts.Avatar(s.desk, "play/", who.Character, 28)
	}
}

// sideStage tells how the playing side's turn stands, and names the button that moves it on.
func (s *Screen) sideStage() (stage, button string) {
	f := s.desk.Fight()
	stage, button = fmt.Sprintf("Round %d · %s: ", f.Scene.Round, f.Scene.Side), "Pass play"
	if f.Active() != nil {
		button = "Done"
	}
	if waiting := len(f.Waiting()); !f.Scene.Turnover && waiting > 0 {
		return stage + fmt.Sprintf("%d yet to activate", waiting), button
	}
	return stage + "play passes after this", button
}

// afterActivation says what ending the current activation leads to.
func (s *Screen) afterActivation() string {
	if f := s.desk.Fight(); f.Scene.Turnover {
		return "Turnover: pass play"
	} else if len(f.Waiting()) == 0 {
		return "Done: pass play"
	}
	return "Done: pick the next"
}
