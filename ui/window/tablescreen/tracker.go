package tablescreen

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/generatedialog"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func (s *Screen) tracker() kit.Node {
	rows, open := s.rows(), s.desk.Fight().Scene.ID != ""
	body := kit.Node(s.trackerList(rows))
	switch {
	case len(rows) > 0:
	case open:
		body = kit.Pad(kit.Tight, kit.Gap, kit.Note("Nobody is in this fight yet. Add the party, NPCs from the roster or stock antagonists."))
	default:
		body = kit.Pad(kit.Tight, kit.Gap, kit.Note("The party shows here between fights."))
	}
	return kit.Pane(s.trackerHead(), kit.Grow(body), s.trackerFoot())
}

func (s *Screen) trackerHead() kit.Node {
	f := s.desk.Fight()
	name, stage, button := f.Scene.Name, narrate.Stage(&f.Scene), "Start…"
	switch {
	case f.Scene.ID == "":
		name, stage, button = "Between fights", fmt.Sprintf("Game night %d", s.desk.Table.Campaign().Night()), "Fight…"
	case f.Scene.Running() && s.bySide():
		stage, button = s.sideStage()
	case f.Scene.Running():
		stage, button = fmt.Sprintf("Round %d", f.Scene.Round), "Next turn"
		if next := f.Turns().UpNext(); next != nil {
			stage += " · next: " + next.Name
		}
	}
	title := kit.Press{Key: "play/fights", Do: s.PickFight, Node: kit.Tall(28, kit.Row(6, kit.Shrink(kit.Text(name).Size(15).Bold()), kit.Chevron()))}
	return kit.Column(0,
		kit.Row(kit.Gap, kit.Grow(title), kit.Button{Key: "play/next", Label: button, Hint: kit.Chord("T"), Primary: true, Do: s.NextTurn}),
		kit.Caption(stage))
}

func (s *Screen) trackerFoot() kit.Node {
	f := s.desk.Fight()
	rollUp := kit.Button{Key: "play/generate", Label: "Generate", Do: func() { generatedialog.AskAtTable(s.desk) }}
	if f.Scene.ID == "" {
		return kit.Row(6, kit.If(s.actor != "", kit.Button{Key: "play/bring", Label: "Bring into the scene…", Do: s.bringIn}), rollUp)
	}
	var hold, stepIn kit.Node
	if active := f.Active(); active != nil && !s.bySide() {
		hold = kit.Button{Key: "play/hold", Label: "Hold", Do: func() { s.changeTurn(table.Hold{ID: active.ID}) }}
	}
	if holder, _ := s.holder(); holder != nil {
		stepIn = kit.Row(kit.Gap, kit.Grow(kit.Caption(holder.Name+" is holding")), kit.ChipButton("play/step-in", stepInLabel(holder), kit.Accent, s.desk.Runs(table.StepIn{ID: holder.ID})))
	}
	return kit.Column(6, stepIn, kit.Flow(kit.Tight, kit.Button{Key: "play/add", Label: "Add…", Do: s.AskAdd}, rollUp, hold,
		kit.If(f.Scene.Running(), kit.Button{Key: "play/end", Label: "End…", Do: s.AskEnd})))
}

// holder is the selected one who is holding, or else the first who is.
func (s *Screen) holder() (who *rules.Figure, selected bool) {
	holders := slices.DeleteFunc(s.desk.Fight().Combatants(), func(who *rules.Figure) bool { return who.Seat.Holding == 0 })
	if len(holders) == 0 {
		return nil, false
	}
	at := slices.IndexFunc(holders, func(who *rules.Figure) bool { return slices.Contains(s.selected, who.ID) })
	return holders[max(0, at)], at >= 0
}

// HoldOrStepIn has a selected holder step in, and otherwise whoever is up hold.
func (s *Screen) HoldOrStepIn() {
	if holder, selected := s.holder(); selected {
		s.desk.Run(table.StepIn{ID: holder.ID})
	} else if active := s.desk.Fight().Active(); active != nil {
		s.changeTurn(table.Hold{ID: active.ID})
	}
}

// stepInLabel tells taking a held turn from calling off a hold whose turn has not come yet.
func stepInLabel(who *rules.Figure) string {
	if who.Seat.Holding > who.Seat.Began {
		return "Stop holding"
	}
	return "Step in"
}

// withHeadings puts a nil before each side, where sides take turns.
func (s *Screen) withHeadings(figures []*rules.Figure) (rows []*rules.Figure) {
	for i, who := range figures {
		if s.bySide() && (i == 0 || who.Side() != figures[i-1].Side()) {
			rows = append(rows, nil)
		}
		rows = append(rows, who)
	}
	return rows
}

func (s *Screen) trackerList(figures []*rules.Figure) kit.List {
	f, rows := s.desk.Fight(), s.withHeadings(figures)
	rowOf := func(id model.ID) int {
		return slices.IndexFunc(rows, func(who *rules.Figure) bool { return who != nil && who.ID == id })
	}
	cursor := rowOf(s.cursor)
	list := kit.List{
		Key: trackerKey, Count: len(rows), Cursor: cursor, Follow: -1,
		Skip: func(i int) bool { return rows[i] == nil },
		Height: func(i int) float32 {
			switch {
			case rows[i] == nil:
				return 24
			case s.bySide():
				return 42
			default:
				return 50
			}
		},
		Row: func(i int) kit.Node {
			if rows[i] == nil {
				return s.sideHeading(rows[i+1].Side())
			}
			return s.trackerRow(rows[i])
		},
		Choose: func(i int) {
			if s.cursor = rows[i].ID; !s.pinned {
				s.pick(rows[i])
			}
		},
		Click: func(i int, adding bool) {
			if adding {
				s.toggle(rows[i].ID)
			} else {
				s.pick(rows[i])
			}
		},
		Keys: func(key fyne.KeyName) bool { return cursor >= 0 && s.trackerKey(key, rows[cursor]) },
	}
	if active := f.Active(); active != nil {
		list.Follow = rowOf(active.ID)
	}
	if f.Scene.ID != "" && !s.bySide() {
		list.Drop = func(row, before int) { s.desk.Run(moveTo(rows[row], rows, before)) }
	}
	return list
}

// moveTo puts a combatant before a place in an order, or last if there is no such place.
func moveTo(who *rules.Figure, order []*rules.Figure, place int) table.Move {
	move := table.Move{ID: who.ID}
	if place >= 0 && place < len(order) {
		move.Before = order[place].ID
	}
	return move
}

// pick selects a combatant. While a side is choosing whom to activate, it chooses them.
func (s *Screen) pick(who *rules.Figure) {
	if action, _ := s.action(); s.desk.Fight().CanActivate(who) && !s.Rolled() && action.MinTargets == 0 {
		s.setActor(who.ID)
	}
	s.selectOnly(who.ID)
}

func (s *Screen) trackerKey(key fyne.KeyName, who *rules.Figure) bool {
	switch {
	case key != fyne.KeySpace:
		return false
	case !s.pinned && slices.Contains(s.selected, who.ID):
		s.pinned = true
	default:
		s.toggle(who.ID)
	}
	return true
}

func (s *Screen) selectOnly(id model.ID) { s.Select([]model.ID{id}) }

func (s *Screen) toggle(id model.ID) {
	if at := slices.Index(s.selected, id); at >= 0 {
		s.selected = slices.Delete(s.selected, at, at+1)
	} else {
		s.selected = append(s.selected, id)
	}
	s.cursor, s.pinned = id, len(s.selected) > 0
	s.aim()
}

func (s *Screen) trackerRow(who *rules.Figure) kit.Node {
	f, status := s.desk.Fight(), s.desk.Table.Status(who.Character)
	badges := parts.Badges(s.desk, who.Character, status)
	if who.Seat.Holding != 0 {
		badges = slices.Insert(badges, 0, rules.Badge{Text: "Holding"})
	}
	if who.Seat.Due > 0 {
		badges = slices.Insert(badges, 0, rules.Badge{Text: fmt.Sprintf("Due in round %d", who.Seat.Due), Tone: rules.House})
	}
	if who.Seat.Hidden {
		badges = slices.Insert(badges, 0, rules.Badge{Text: "Hidden", Tone: rules.House})
	}
	ink, edge := kit.Foreground, kit.SideColor(who.Side())
	if f.Out(who) || who.Seat.Due > 0 {
		ink, edge = kit.Muted.Faded(), edge.Faded()
	}
	if s.betweenFights() && who.Kind != model.PC {
		edge = kit.Muted
	}
	if who.Alias != "" {
		badges = append(badges, rules.Badge{Text: "as " + who.Alias, Tone: rules.House})
	}
	lead, side := parts.Avatar(s.desk, "play/", who.Character, 28), kit.If(!s.bySide() && !s.betweenFights(), kit.Caption(string(who.Side())).Size(10))
	switch {
	case f.Scene.Running() && s.bySide():
		lead = kit.Wide(28, s.activationMark(who, f.Out(who)))
	case f.Scene.Running():
		initiative := s.ruleSet().InitiativeParts.Format(who.Seat.Initiative)
		lead = kit.Wide(28, kit.Text(initiative).Size(min(16, 52/float32(len(initiative)))).Bold().In(ink).Centered())
	}
	if side == nil && len(badges) == 0 {
		side = kit.Shrink(kit.Caption(status.Summary).Size(10))
	}
	ticked := s.selected
	if s.Rolled() { // others can be looked at meanwhile, but the roll keeps its targets
		ticked = s.attempt.targets
	}
	tick := kit.Press{
		Key: "play/tick/" + string(who.ID), MouseOnly: true, Do: func() { s.toggle(who.ID) },
		Node: kit.Pad(5, 12, kit.Tick(slices.Contains(ticked, who.ID))),
	}
	lit := f.IsUp(who) || (who.ID == s.actor && f.CanActivate(who))
	return kit.ItemCard(edge, lit, kit.Row(6, lead, kit.Grow(kit.Column(0,
		kit.Row(6, kit.Shrink(kit.Text(who.Name).Bold().In(ink)), kit.Spring(), kit.Text(parts.Health(status)).In(kit.Muted)),
		kit.Tall(17, kit.Row(6, side, kit.Shrink(kit.ChipLine(badges)))),
		kit.If(status.MaxHealth > 0, kit.Pad(0, 2, kit.Tall(4, kit.HealthBar(status.Health, status.MaxHealth)))))), tick))
}
