package d10_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Everyone tries anything on anyone, allowed or not, and takes every reaction.
func TestABrawlOfEveryStockNPCNeverBreaks(t *testing.T) {
	set, rng := open(t, nil), rand.New(rand.NewPCG(3, 4))
	f := &fight.Fight{Situation: &rules.Situation{Scene: model.Scene{ID: "brawl"}}, Rules: set, Dice: rules.Random{Rand: rng}, Chooser: willing{}}
	for i, option := range set.Catalog(rules.Antagonists) {
		c := stock(set, option.Name)
		c.Name = option.Name
		seat := model.Combatant{ID: model.ID(fmt.Sprint(i)), Character: c.ID, Side: []model.Side{model.Party, model.Foes}[i%2]}
		f.Order = append(f.Order, &rules.Figure{Character: c, Seat: seat})
	}
	require.NoError(t, f.Start(nil, ""))
	for range 2000 {
		actor := f.Order[rng.IntN(len(f.Order))]
		actions := set.Actions(f.Situation, actor)
		action := actions[rng.IntN(len(actions))]
		attempt := rules.Attempt{Actor: actor, Action: action.Name, Inputs: model.Values{}}
		_, err := f.Consider(&rules.Attempt{Actor: actor, Action: action.Name})
		require.NoError(t, err, "%s before targets are picked", action.Name)
		for _, i := range rng.Perm(len(f.Order))[:min(action.MaxTargets, action.MinTargets+rng.IntN(3))] {
			attempt.Targets = append(attempt.Targets, f.Order[i])
		}
		for _, input := range action.Inputs {
			if input.Kind == rules.SwitchField {
				attempt.Inputs[input.Key] = model.Switch(rng.IntN(2) == 0)
			}
		}
		require.NoError(t, f.Use(attempt, true), action.Name)
		require.NoError(t, f.Next())
		require.NoError(t, f.Resolve(model.Entry{}, func(r *rules.Resolution) { r.ChangeHealth(set, actor, model.Heal, 10) }))
		status := set.Status(actor.Character)
		require.LessOrEqual(t, status.Health, status.MaxHealth)
		f.Log, f.Offers = nil, nil
	}
}
