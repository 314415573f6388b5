package forecast

import (
	"context"
	"errors"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// setup is what all the fights of a forecast share. Nothing changes it once they have begun.
type setup struct {
	set *rules.Set
	// scene is a copy of the caller's, in which everyone's health is tracked.
	scene      *rules.Scene
	firstRound int
	tactics    rules.Tactics
	// party holds indexes into the scene's order, and moveSets follow that order.
	party    []int
	moveSets []*moveSet
}

func newSetup(ctx context.Context, set *rules.Set, scene *rules.Scene) (*setup, error) {
	c := &setup{set: set, scene: scene.Copy(), firstRound: max(1, scene.Encounter.Round), tactics: set.Tactics}
	c.scene.Encounter.Lineup = (&fight.Fight{Scene: c.scene}).Lineup() // or each start would make it anew
	for i, who := range c.scene.Order {
		who.Character = who.Clone()
		who.Untracked, who.Paper = false, false
		if who.Seated() && who.Seat.Side == model.Party {
			c.party = append(c.party, i)
		}
	}
	slices.SortFunc(c.party, func(a, b int) int { return c.scene.Order[a].Seat.Joined - c.scene.Order[b].Seat.Joined })
	switch {
	case len(c.party) == 0:
		return nil, errors.New("nobody is on the party's side. Add a player character")
	case !slices.ContainsFunc(scene.Order, opposes):
		return nil, errors.New("nobody opposes the party. Add a foe")
	}
	return c, c.chooseMoves(ctx)
}

// opposes reports whether the party has to beat who.
func opposes(who *rules.Figure) bool {
	return who.Seated() && who.Seat.Side != model.Party && who.Seat.Side != model.Neutral
}
