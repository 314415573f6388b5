package skirmish_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/table"
)

type (
	values  = map[string]int
	chances = map[string]float64
)

const exact = 1e-9

// cast is two sides of three. Obi rolls +6 with his lightsaber, Rex and Droid +4 with their rifles,
// and Thug and Goon +1. Without a weapon, Rex, Cody and Droid roll +2.
var cast = []string{
	"pc Obi rank=Padawan quality=3 combat=4", "give Obi Lightsaber",
	"pc Rex quality=4 combat=2", "give Rex Rifle", "pc Cody quality=4 combat=2",
	"npc Droid quality=4 combat=2", "give Droid Rifle", "learn Droid Artificial",
	"npc Thug quality=5 combat=1", "npc Goon quality=5 combat=1",
	"fight Bridge", "add Obi", "add Rex", "add Cody", "add Droid", "add Thug", "add Goon",
}

const start = "start party=6 foes=1"

// bridge has the cast in a fight that has not started, before the lines are run.
func bridge(t testing.TB, lines ...string) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "skirmish", slices.Concat(cast, lines)...)
}

// outcome is that of a command's last line in the log.
func outcome(result table.Result) model.Outcome { return result.Log[len(result.Log)-1].Outcome }

// verdicts leaves out the calls for morale, which have no grade.
func verdicts(result table.Result) (all []string) {
	for _, struck := range outcome(result).Results {
		if struck.Grade != model.Ungraded {
			all = append(all, struck.Verdict)
		}
	}
	return all
}

func assertUse(t *testing.T, g *tabletest.Game, line string, want ...string) {
	t.Helper()
	assert.Equal(t, want, verdicts(g.Do("use "+line)), line)
}

// assertTry is assertUse, undone afterwards.
func assertTry(t *testing.T, g *tabletest.Game, line string, want ...string) {
	t.Helper()
	assertUse(t, g, line, want...)
	g.Do("undo")
}

// assertBonuses checks what each side adds to the combat roll of a line, and undoes it.
func assertBonuses(t *testing.T, g *tabletest.Game, line string, attack, defense int) {
	t.Helper()
	rolls := outcome(g.Do("use " + line + " check=3 resist=3")).Rolls
	assert.Equal(t, []int{attack, defense}, []int{rolls[0].Bonus.Value(), rolls[1].Bonus.Value()}, line)
	g.Do("undo")
}

func assertConditions(t *testing.T, g *tabletest.Game, name string, want ...string) {
	t.Helper()
	assert.ElementsMatch(t, want, g.Conditions(name), name)
}

// assertOdds checks the chance of the full effect and of every result, all in so many parts.
func assertOdds(t *testing.T, g *tabletest.Game, line string, parts, full float64, want chances) {
	t.Helper()
	odds, got := g.Odds(line)[0], chances{}
	for _, result := range odds.Results {
		got[result.Verdict] = result.Chance * parts
	}
	assert.InDelta(t, full, odds.Chance*parts, exact, line)
	assert.InDeltaMapValues(t, want, got, exact, line)
}

func assertChance(t *testing.T, g *tabletest.Game, line string, want float64) {
	t.Helper()
	assert.InDelta(t, want, g.Odds(line)[0].Chance, exact, line)
}

func figure(g *tabletest.Game, name string) *rules.Figure {
	return g.Fight().Figure(g.Character(name).ID)
}

func actionsLeft(g *tabletest.Game, name string) int { return g.Fight().Left(figure(g, name)) }

func offered(result table.Result) (names []string) {
	for _, offer := range result.Offers {
		names = append(names, offer.Who+": "+offer.Key.Name)
	}
	return names
}

func use(g *tabletest.Game, actor, action string, inputs model.Values, targets ...string) table.Use {
	command := table.Use{Actor: g.Character(actor).ID, Action: action, Inputs: inputs}
	for _, target := range targets {
		command.Targets = append(command.Targets, g.Character(target).ID)
	}
	return command
}

func consider(t *testing.T, g *tabletest.Game, command table.Use) fight.Assessment {
	t.Helper()
	prospect, err := g.Actions().Consider(command)
	require.NoError(t, err)
	return prospect
}

// taking carries out a command as the panel does, with one of its offers taken, and returns the verdicts.
// All the dice of a role show the same face.
func taking(t *testing.T, g *tabletest.Game, command table.Use, dice map[model.Role]int, offer string) []string {
	t.Helper()
	command.Dice.Calls.ByRole = map[model.Role]rules.Call{}
	for role, face := range dice {
		command.Dice.Calls.ByRole[role] = rules.Call{Values: slices.Repeat([]int{face}, 9)}
	}
	first, err := g.Table.Do(command)
	require.NoError(t, err)
	g.Do("undo")
	i := slices.Index(offered(first), offer)
	require.NotEqual(t, -1, i, "%s is not among %v", offer, offered(first))
	command.Dice.Choices.Decided = map[rules.OfferKey]bool{first.Offers[i].Key: true}
	second, err := g.Table.Do(command)
	require.NoError(t, err)
	return verdicts(second)
}
