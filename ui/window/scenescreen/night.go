package scenescreen

import (
	"fmt"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
)

// listed has the scenes that match the search, in the order of play.
func (s *Screen) listed() []*model.Scene {
	return slices.DeleteFunc(s.desk.Table.Scenes().All(), func(e *model.Scene) bool {
		return s.query != "" && !match.Contains(e.Name+" "+e.Title+" "+e.Text+" "+e.Notes, s.query)
	})
}

func (s *Screen) cursor(listed []*model.Scene) int {
	return slices.IndexFunc(listed, func(e *model.Scene) bool { return e.ID == s.open() })
}

func (s *Screen) list() kit.List {
	listed := s.listed()
	cursor := s.cursor(listed)
	return kit.List{
		Key: "scenes/list", Count: len(listed), Cursor: cursor, Height: kit.Even(52),
		Choose: func(i int) { s.choose(listed[i].ID) },
		Row:    func(i int) kit.Node { return s.listRow(listed[i], i == cursor) },
		Drop:   func(row, before int) { s.move(listed, row, before) },
	}
}

// Move puts the scene in view one place earlier or later in the night.
func (s *Screen) Move(later bool) {
	listed := s.listed()
	switch at := s.cursor(listed); {
	case later && at >= 0 && at+1 < len(listed):
		s.move(listed, at, at+2)
	case !later && at > 0:
		s.move(listed, at, at-1)
	}
}

func (s *Screen) move(listed []*model.Scene, row, before int) {
	edit := table.EditScene{ID: listed[row].ID, Before: new(model.ID)}
	if before < len(listed) {
		edit.Before = &listed[before].ID
	}
	s.desk.Run(table.Together{Label: "Move " + listed[row].Name, Commands: []table.Command{edit}})
}

func (s *Screen) listRow(e *model.Scene, chosen bool) kit.Node {
	name, detail, difficulty := kit.Text(e.Name).Bold(), headcount(s.desk.FightIn(e.ID)), rules.Badge{}
	standing, edge := s.standing(e)
	switch {
	case e.Running() && e.ID == s.desk.Table.Scenes().Live():
		detail = fmt.Sprintf("In a fight, round %d", e.Round)
	case e.Running():
		detail = fmt.Sprintf("In round %d", e.Round)
	case standing == played:
		name = name.In(kit.Muted)
	}
	if result := s.Outlook(e.ID); result.Fights > 0 {
		difficulty = verdict(result)
	}
	return kit.ItemCard(edge, chosen, kit.Row(6, kit.Grow(kit.Column(0, name, kit.Caption(detail))), kit.Badge(difficulty), s.standingChip(e)))
}

const played = "Played"

// standing is where a scene stands in the night. It is empty for one that waits its turn.
func (s *Screen) standing(e *model.Scene) (string, kit.Color) {
	switch scenes := s.desk.Table.Scenes(); {
	case e.ID == scenes.Live():
		return "Live", kit.Good
	case e.Running():
		return "Paused", kit.Warning
	case e.Played || e.Ended:
		return played, kit.Muted
	case e == scenes.Next():
		return "Next", kit.Accent
	default:
		return "", kit.Color{}
	}
}

func (s *Screen) standingChip(e *model.Scene) kit.Node {
	standing, color := s.standing(e)
	return kit.If(standing != "", kit.Chip(standing, color))
}

// headcount tells who is in a scene besides the party.
func headcount(f *fight.Fight) string {
	foes, others := 0, 0
	for _, who := range f.Combatants() {
		if who.Seat.Side.Hostile() {
			foes++
		} else if who.Kind != model.PC {
			others++
		}
	}
	switch {
	case foes > 0 && others > 0:
		return narrate.Count(foes, "foe") + ", " + narrate.Count(others, "other")
	case foes > 0:
		return narrate.Count(foes, "foe")
	case others > 1:
		return fmt.Sprintf("%d people", others)
	case others == 1:
		return "1 person"
	default:
		return "Only the party"
	}
}
