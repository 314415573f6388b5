package fight

import (
	"cmp"
	"slices"

	"holoscreen/model"
)

// Victory says who would win if the game ended now, counting only what the players know of.
// The last side with a model standing wins, and otherwise the one that has cost the others most.
// It is nil unless the rules have warbands and two sides are fighting.
func (f *Fight) Victory() *model.Victory {
	if f.about().Warbands == nil || !f.Scene.Running() {
		return nil
	}
	scores := f.AsSeen().scores()
	if len(scores) < 2 {
		return nil
	}
	slices.SortStableFunc(scores, func(a, b model.Score) int {
		return cmp.Or(min(1, b.Standing)-min(1, a.Standing), b.Points-a.Points, cmp.Compare(a.Side, b.Side))
	})
	first, second := scores[0], scores[1]
	victory := &model.Victory{Scores: scores, Outright: first.Standing > 0 && second.Standing == 0}
	if victory.Outright || first.Points > second.Points {
		victory.Winner = first.Side
	}
	return victory
}

// scores counts a model that fights for another side as its own side's, but not as standing for it.
func (f *Fight) scores() (scores []model.Score) {
	lost, allLost := map[model.Side]int{}, 0
	for _, who := range f.Order {
		side := who.Seat.Side
		if who.Seat.Character == "" || who.Seat.Idle || who.Seat.Beaten || side == model.Neutral {
			continue
		}
		at := slices.IndexFunc(scores, func(s model.Score) bool { return s.Side == side })
		if at < 0 {
			at, scores = len(scores), append(scores, model.Score{Side: side, Warband: f.Scene.Force(side).Warband})
		}
		if scores[at].Models++; f.Out(who) {
			cost := f.Rules.Status(who.Character).Cost
			lost[side] += cost
			allLost += cost
		} else if who.Side() == side {
			scores[at].Standing++
		}
	}
	for i := range scores {
		scores[i].Points = allLost - lost[scores[i].Side]
	}
	return scores
}
