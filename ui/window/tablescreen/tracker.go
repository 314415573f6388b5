package tablescreen

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/generatedialog"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func (s *Screen) tracker() kit.Node {
	rows, open := s.rows(), s.desk.Fight().Scene.ID != ""
	body := kit.Node(s.trackerList(rows))
	switch {
	case len(rows) > 0:
	case open:
		body = kit.Pad(kit.Tight, kit.Gap, kit.Note("Nobody is in this scene yet. Add NPCs from the roster or stock antagonists. The party joins as it goes live."))
	default:
		body = kit.Pad(kit.Tight, kit.Gap, kit.Note("The party shows here."))
	}
	return kit.Pane(s.trackerHead(), parts.Clocks(s.desk), s.gameCard(), s.offerCard(), kit.Grow(body), s.trackerFoot())
}

func (s *Screen) trackerHead() kit.Node {
	f := s.desk.Fight()
	name, stage, button := cmp.Or(f.Scene.Name, "No scene"), fmt.Sprintf("Game night %d", s.desk.Table.Campaign().Night()), "Fight…"
	urgent := f.Scene.Running() || s.confronted()
	switch {
	case urgent && !f.Scene.Running():
		button = "Start…"
	case f.Scene.Running() && s.bySide():
		stage, button = s.sideStage()
	case f.Scene.Running():
		stage, button = fmt.Sprintf("Round %d", f.Scene.Round), "Next turn"
		if next := f.Turns().UpNext(); next != nil {
			stage += " · next: " + next.Name
		}
	}
	title := kit.Press{Key: "play/fights", Do: s.PickFight, Node: kit.Tall(28, kit.Row(6, kit.Shrink(kit.Text(name).Size(15).Bold()), kit.Chevron()))}
	next := kit.Button{Key: "play/next", Label: button, Primary: urgent, Do: s.NextTurn}
	hinted := next
	hinted.Hint = s.desk.Stage.Keys.Name(keys.NextTurn)
	return kit.IfRoomFor(kit.Row(kit.Gap, title, hinted), // a long name moves the key's name out of the button
		kit.Column(0, kit.Row(kit.Gap, kit.Grow(title), hinted), kit.Caption(stage)),
		kit.Column(0, kit.Row(kit.Gap, kit.Grow(title), next), kit.Row(kit.Gap, kit.Grow(kit.Caption(stage)), kit.Caption(hinted.Hint))))
}

// confronted reports whether the party has a foe before it who can still fight.
func (s *Screen) confronted() bool {
	f := s.desk.Fight()
	return slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Side().Hostile() && s.section(who) == inPlay && !f.Out(who) })
}

// AskPerson makes someone to talk to. Between fights they are selected, so that what they want and hide stays in view.
func (s *Screen) AskPerson() {
	generatedialog.AskPerson(s.desk, func(id model.ID) {
		if s.follow(); s.showsPage() {
			s.selectOnly(id)
		}
	})
}

func (s *Screen) trackerFoot() kit.Node {
	f := s.desk.Fight()
	rollUp := kit.Button{Key: "play/generate", Label: "Generate", Do: func() { generatedialog.AskAtTable(s.desk) }}
	person := kit.If(!f.Scene.Running() && generatedialog.HasTrades(s.desk), kit.Button{Key: "play/person", Label: "Someone…", Do: s.AskPerson})
	if f.Scene.ID == "" {
		return kit.Flow(6, kit.If(s.actor != "", kit.Button{Key: "play/bring", Label: "Bring into the scene…", Do: s.bringIn}), rollUp, person)
	}
	var hold, stepIn kit.Node
	if active := f.Active(); active != nil && !s.bySide() {
		hold = kit.Button{Key: "play/hold", Label: "Hold", Do: func() { s.changeTurn(table.Hold{ID: active.ID}) }}
	}
	if holder, _ := s.holder(); holder != nil {
		stepIn = kit.Row(kit.Gap, kit.Grow(kit.Caption(holder.Name+" is holding")), kit.ChipButton("play/step-in", stepInLabel(holder), kit.Accent, s.desk.Runs(table.StepIn{ID: holder.ID})))
	}
	return kit.Column(6, stepIn, kit.Flow(kit.Tight, kit.Button{Key: "play/add", Label: "Add…", Do: s.AskAdd}, rollUp, person, hold,
		s.revealButton(), kit.If(f.Scene.Running(), kit.Button{Key: "play/end", Label: "End…", Do: s.AskEnd})))
}

// revealButton shows the players those of the selection who are hidden.
func (s *Screen) revealButton() kit.Node {
	hidden := slices.DeleteFunc(slices.Clone(s.selected), func(id model.ID) bool { return !s.hidden(id) })
	return kit.If(len(hidden) > 0, kit.Button{Key: "play/reveal", Label: "Reveal", Color: kit.Secret, Do: s.desk.Runs(table.Hide{IDs: hidden})})
}

func (s *Screen) hidden(id model.ID) bool {
	who := s.desk.Fight().Figure(id)
	return who != nil && who.Seat.Hidden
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
			case s.section(rows[i]) != inPlay:
				return 26
			case s.bySide():
				return 42
			default:
				return 50
			}
		},
		Row: func(i int) kit.Node {
			switch {
			case rows[i] == nil:
				return s.heading(rows[i+1:])
			case s.section(rows[i]) != inPlay:
				return s.compactRow(rows[i])
			case s.carrier(rows[i]) != nil:
				return kit.Abreast(0, kit.Space(14, 0), kit.Grow(s.trackerRow(rows[i])))
			default:
				return s.trackerRow(rows[i])
			}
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
	if f.Scene.Running() && !s.bySide() {
		list.Drop = func(row, before int) {
			if fighters := len(f.Fighters()); row < fighters {
				s.desk.Run(moveTo(rows[row], rows[:fighters], before))
			}
		}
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
	s.attempt.declared = true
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
	s.cursor, s.pinned, s.attempt.declared = id, len(s.selected) > 0, true
	s.aim()
}
