package d10_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
)

func TestOddsOfTheSampleSlam(t *testing.T) {
	g := rish(t)
	g.Do("npc Trooper threat=elite acrobatics=4")
	odds := g.Odds("Jo Force Slam on Trooper")[0]
	assert.InDelta(t, 0.85, odds.Chance, exact)
	assert.InDelta(t, 0.85*14+0.15*6.75, odds.MeanDamage, exact)
}

func TestExactOddsAgreeWithRolling(t *testing.T) {
	const rolls = 4000
	g := duel(t, "Vaapad 3", "Move Object", "Force Grip", "Force Lightning")
	g.Do("learn Foe Soresu", "learn Foe Rebuke", "learn Foe Negate Energy", "give Foe Lightsaber", "give Jo Blaster Rifle", "set Foe toughness=6 agility=6")
	set, source := g.Rules(), rules.Random{Rand: rand.New(rand.NewPCG(1, 2))}
	for action, reactions := range map[string][]string{
		"Lightsaber": {"Negate Energy"}, "Blaster Rifle": {"Deflect", "Soresu"}, "Move Object": nil, "Force Grip": {"Rebuke"}, "Force Lightning": nil,
	} {
		actor, target, choices := g.Character("Jo"), g.Character("Foe"), rules.Choices{Named: reactions}
		stage := func() (*rules.Situation, rules.Attempt) {
			figures := []*rules.Figure{{Character: actor}, {Character: target}}
			return &rules.Situation{Bystanders: figures}, rules.Attempt{Actor: figures[0], Action: action, Targets: figures[1:], Modifier: 3}
		}
		situation, attempt := stage()
		odds, err := rules.Weigh(set, situation, attempt, choices)
		require.NoError(t, err)
		var landed, damage float64
		for range rolls {
			situation, attempt := stage()
			r := rules.NewResolution(situation, source, choices)
			set.Resolve(r, &attempt)
			rolled, _, err := r.Finish(set)
			require.NoError(t, err)
			damage += float64(rolled.Results[0].Amount)
			if rolled.Results[0].Grade == model.Full {
				landed++
			}
		}
		assert.False(t, odds[0].About, action)
		assert.InDelta(t, odds[0].Chance, landed/rolls, 0.03, action)
		assert.InDelta(t, odds[0].MeanDamage, damage/rolls, 0.7, action)
	}
}
