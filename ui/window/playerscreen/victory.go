package playerscreen

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
)

// withVictory lays a game's result over the rest of the screen.
func (s screen) withVictory(rest kit.Node) kit.Node {
	victory := s.view.Victory
	if victory == nil || s.settings.Blank || s.settings.Invitation != nil || s.view.Handout != (view.Handout{}) {
		return rest
	}
	if !slices.ContainsFunc(victory.Scores, func(score model.Score) bool { return score.Warband != "" }) { // the scene goes on, and has to be seen
		return kit.Column(0, kit.Box{Fill: kit.PaneColor, X: margin, Y: 4, Node: s.text(narrate.Victory(victory), 26).Bold().Centered()}, kit.Grow(kit.Layers(rest)))
	}
	scores := kit.Each(victory.Scores, func(score model.Score) kit.Node {
		return kit.Row(margin, kit.Grow(s.text(score.Title(), 34).In(kit.SideColor(score.Side))),
			s.text(fmt.Sprintf("%d of %d standing", score.Standing, score.Models), 24).In(kit.Muted), kit.Wide(190, s.text(narrate.Count(score.Points, "point"), 34).Bold().Right()))
	})
	card := kit.Box{Fill: kit.PaneColor, Border: kit.Warning, X: 2 * margin, Y: margin, Node: kit.Column(gap,
		s.title(narrate.Winner(victory), 56), s.text(narrate.Won(victory), 26).In(kit.Muted).Centered(), kit.Column(0, scores...))}
	return kit.Layers(rest, kit.Column(0, kit.Spring(), kit.Middle(kit.Wide(860, card)), kit.Spring()))
}
