package rules_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/table"
	"holoscreen/table/script"
)

const exact = 1e-9

// rule is a referee with one action.
type rule struct {
	rules.Referee
	resolve func(r *rules.Resolution, a rules.Attempt)
}

func (ru rule) Resolve(r *rules.Resolution, a *rules.Attempt) { ru.resolve(r, *a) }

func figure(name string) *rules.Figure {
	return &rules.Figure{Character: &model.Character{ID: model.ID(name), Name: name}}
}

func weigh(resolve func(*rules.Resolution, rules.Attempt), targets ...*rules.Figure) ([]rules.Odds, error) {
	return rules.Weigh(rule{resolve: resolve}, &rules.Situation{}, rules.Attempt{Actor: figure("Ana"), Targets: targets}, rules.Choices{})
}

func TestOddsWorkedByHand(t *testing.T) {
	resolutions := 0
	odds, err := weigh(func(r *rules.Resolution, a rules.Attempt) {
		resolutions++
		for step, target := range []*rules.Figure{a.Targets[0], a.Targets[0], a.Targets[1]} {
			r.Strike(step, target, func() {
				hits := func(total int) bool { return total > 5*(step+1) }
				r.Verdict(model.Failed, "Miss")
				if hits(r.Roll(rules.Ask{Role: model.Check, Owner: a.Actor, Dice: dice.D(1, 20), Passes: hits}).Total) {
					r.Verdict(model.Full, "Hit")
					damage := r.Roll(rules.Ask{Role: model.Damage, Owner: a.Actor, Dice: dice.D(1, 4)}).Total
					r.Deal(damage-2, func(int) { t.Error("the odds went on past the injury") })
				}
			})
		}
	}, figure("Bo"), figure("Cy"))
	require.NoError(t, err)
	require.Len(t, odds, 2)
	for i, chance := range []float64{15.0 / 20, 5.0 / 20} { // only the first strike on each counts
		assert.InDelta(t, chance, odds[i].Chance, exact)
		assert.InDelta(t, chance*(0+0+1+2)/4, odds[i].MeanDamage, exact)
		assert.Equal(t, "Miss", odds[i].Results[0].Verdict)
		assert.InDelta(t, 1-chance, odds[i].Results[0].Chance, exact)
		assert.False(t, odds[i].About)
	}
	assert.Equal(t, []string{"Bo", "Cy"}, []string{odds[0].Name, odds[1].Name})
	assert.Equal(t, 2*(1+4), resolutions, "a pass-or-fail roll has two branches, not twenty")
}

func TestHealingIsNotDamage(t *testing.T) {
	odds, err := weigh(func(r *rules.Resolution, a rules.Attempt) {
		r.Strike(0, a.Actor, func() {
			r.Verdict(model.Full, "Recovers")
			r.Heal(5, func(int) {})
		})
	})
	require.NoError(t, err)
	assert.Equal(t, []rules.Odds{{Name: "Ana", Chance: 1, Results: []rules.Possibility{{Verdict: "Recovers", Grade: model.Full, Chance: 1}}}}, odds)
}

func TestTooManyBranchesAreSampledTheSameWayEachTime(t *testing.T) {
	opposed := func(r *rules.Resolution, a rules.Attempt) {
		r.Strike(0, a.Actor, func() {
			roll := func(role model.Role) int {
				return r.Roll(rules.Ask{Role: role, Owner: a.Actor, Dice: dice.D(1, 200)}).Total
			}
			if roll(model.Check) > roll(model.Resist) {
				r.Verdict(model.Full, "Wins")
			}
		})
	}
	odds, err := weigh(opposed)
	require.NoError(t, err)
	assert.True(t, odds[0].About)
	assert.InDelta(t, 199.0/400, odds[0].Chance, 0.015) // half of all but the 1 in 200 that tie
	again, err := weigh(opposed)
	require.NoError(t, err)
	assert.Equal(t, odds, again)
}

func TestAFailedResolutionHasNoOdds(t *testing.T) {
	failure := errors.New("no")
	_, err := weigh(func(r *rules.Resolution, _ rules.Attempt) { r.Fail(failure) })
	assert.ErrorIs(t, err, failure)
}

func hangar(t testing.TB) *tabletest.Game {
	return tabletest.New(t, "m20",
		"pc Kira class=Jedi level=10 hp_rolls=35", `learn Kira "Force Lightning"`, `learn Kira "Force Push"`, `learn Kira "Negate Energy"`,
		"pc Dex species=Duros class=Expert affinity=Piloting level=3 hp_rolls=10", `give Dex "Blaster Rifle" "Stun Grenade" "Ion Rifle"`,
		"fight Hangar", "add Kira", "add Dex", "add Stormtrooper x2", `add "Battle Droid"`, "start")
}

// attempt reads what follows "use" as the rules take it, in a scene of its own.
func attempt(t testing.TB, g *tabletest.Game, line string) (*rules.Situation, rules.Attempt, rules.Choices) {
	t.Helper()
	command, err := script.Parse(g.Table, "use "+line)
	require.NoError(t, err)
	use, f := command.(table.Use), g.Fight()
	a := rules.Attempt{Actor: f.Figure(use.Actor), Action: use.Action, Inputs: use.Inputs}
	for _, id := range use.Targets {
		a.Targets = append(a.Targets, f.Figure(id))
	}
	_, err = f.Consider(&a)
	require.NoError(t, err)
	return f.Situation, a, use.Dice.Choices
}

var realActions = []string{
	`Dex "Blaster Rifle" on "Stormtrooper 1"`,
	`Dex "Blaster Rifle" on "Stormtrooper 1" stun=yes`,
	`Dex "Blaster Rifle" on Kira react=Negate`,
	`Dex "Ion Rifle" on "Battle Droid"`,
	`Dex "Stun Grenade" on "Stormtrooper 1" Kira`,
	`Kira "Force Push" on "Stormtrooper 1" Dex "Battle Droid"`,
	`Kira "Force Lightning" on Dex`,
	`Dex Poison dc=14 dose=2d6 half=yes`,
	`Dex Technology dc=18 reroll=yes`,
	`Dex Subterfuge on Kira reroll=1`,
}

func figures(situation *rules.Situation) (copies []rules.Figure) {
	for _, f := range situation.Order {
		copies = append(copies, rules.Figure{Character: f.Clone(), Seat: f.Seat})
	}
	return copies
}

func TestWeighingLeavesTheSceneAsItWas(t *testing.T) {
	g := hangar(t)
	for _, line := range realActions {
		situation, a, choices := attempt(t, g, line)
		before := figures(situation)
		_, err := rules.Weigh(g.Rules(), situation, a, choices)
		require.NoError(t, err, line)
		assert.Equal(t, before, figures(situation), line)
	}
}

func TestExactOddsAgreeWithRealResolutions(t *testing.T) {
	const samples = 4000
	g, source := hangar(t), rules.Random{Rand: rand.New(rand.NewPCG(3, 3))}
	for _, line := range realActions {
		situation, a, choices := attempt(t, g, line)
		odds, err := rules.Weigh(g.Rules(), situation, a, choices)
		require.NoError(t, err, line)
		start, verdicts, damage := figures(situation), map[[2]string]float64{}, map[string]float64{}
		for range samples {
			r := rules.NewResolution(situation, source, choices)
			g.Rules().Resolve(r, &a)
			outcome, _, err := r.Finish(g.Rules())
			require.NoError(t, err, line)
			for _, result := range outcome.Results {
				verdicts[[2]string{result.Name, result.Verdict}] += 1.0 / samples
				damage[result.Name] += float64(result.Amount) / samples
			}
			for i, f := range situation.Order {
				*f = start[i]
			}
		}
		for _, target := range odds {
			sum := 0.0
			for _, result := range target.Results {
				sum += result.Chance // four standard errors are at most 4 × 0.5 ÷ √4000
				assert.InDelta(t, result.Chance, verdicts[[2]string{target.Name, result.Verdict}], 0.032, "%s: %s", line, result.Verdict)
			}
			assert.False(t, target.About, line)
			assert.InDelta(t, 1, sum, exact, line)
			assert.InDelta(t, target.MeanDamage, damage[target.Name], 0.2+target.MeanDamage/30, line)
		}
	}
}
