package tablescreen

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/warbanddialog"
)

// gameCard chooses the warbands before a game between them, and tells its result afterwards.
func (s *Screen) gameCard() kit.Node {
	scene := s.desk.Fight().Scene
	switch {
	case scene.Victory != nil:
		return s.victoryCard(scene.Victory, scene.Running())
	case s.desk.Table.Warbands().Offered() && !scene.Begun():
		return kit.Column(2, kit.Caption("Warbands"), warbanddialog.Sides(s.desk, "play/warband/"))
	default:
		return nil
	}
}

func (s *Screen) victoryCard(victory *model.Victory, running bool) kit.Node {
	next := kit.Button{Key: "play/again", Label: "Play again", Do: s.desk.Runs(table.Replay{})}
	if running {
		next = kit.Button{Key: "play/finish", Label: "End the game…", Primary: true, Do: s.AskEnd}
	}
	scores := kit.Each(victory.Scores, func(score model.Score) kit.Node {
		return kit.Row(6, kit.Grow(kit.Text(score.Title())), kit.Text(fmt.Sprintf("%d pts", score.Points)).Bold())
	})
	return kit.Box{Fill: kit.Good.Tint(), X: 10, Y: 8, Node: kit.Column(kit.Tight,
		kit.Wrap(kit.Long(narrate.Winner(victory)).Size(15).Bold().In(kit.Good)), kit.Caption(kit.Sentence(narrate.Won(victory))), kit.Column(0, scores...), kit.Row(0, next))}
}
