package narrate

import (
	"fmt"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
)

// Winner is the headline of a game's result.
func Winner(v *model.Victory) string {
	switch first := v.Scores[0]; {
	case v.Winner == "":
		return "A draw"
	case first.Warband != "":
		return "Victory for " + first.Warband
	default:
		return "Victory for the " + string(first.Side)
	}
}

// Won says how a game was decided.
func Won(v *model.Victory) string {
	if v.Outright {
		return "as the last side standing"
	}
	return "on points"
}

// Victory tells a game's result in full.
func Victory(v *model.Victory) string {
	points := lists.Map(v.Scores, func(s model.Score) string { return fmt.Sprintf("%s %d", s.Title(), s.Points) })
	return fmt.Sprintf("%s, %s: %s", Winner(v), Won(v), strings.Join(points, ", "))
}
