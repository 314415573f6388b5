package table_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

func die(values ...int) rules.Call { return rules.Call{Values: values} }

func use(g *tabletest.Game, actor, action string, targets ...string) table.Use {
	command := table.Use{Actor: g.Character(actor).ID, Action: action}
	for _, name := range targets {
		command.Targets = append(command.Targets, g.Character(name).ID)
	}
	return command
}

func begin(t *testing.T, g *tabletest.Game, command table.Command, check int) *table.PendingRoll {
	roll, err := g.Begin(command, table.RollOptions{Typed: map[model.Role]rules.Call{model.Check: die(check)}})
	require.NoError(t, err)
	return roll
}

func firstResult(roll *table.PendingRoll) model.Result { return roll.State().Outcome().Results[0] }

// kiraSwings has a hit pending, and its damage awaited: 12 + 5 against AC 16, for 2d8 + 2 off 30 HP.
func kiraSwings(t *testing.T) (*tabletest.Game, *table.PendingRoll) {
	g := tabletest.New(t, "m20", "pc Kira species=Human class=Jedi level=3 str=12 dex=10 mnd=10 hp_rolls=12", "give Kira Lightsaber",
		"npc Guard hit_dice=4 max_hp=30 ac=16", "fight Hangar", "add Kira", "add Guard x2", "start Kira=20 Guard=1")
	return g, begin(t, g, use(g, "Kira", "Lightsaber", "Guard 1"), 12)
}

func TestAnAttackWithAReactionIsPlayedThroughTheTableAlone(t *testing.T) {
	g := tabletest.New(t, "d10", `pc Rish species="Kel Dor" class=Factotum power=3 agility=2 toughness=3 intellect=2 spirit=4 dexterity=4`,
		"learn Rish Dueling", "give Rish Lightsaber", "npc Trooper threat=elite defense=11 ranged=8 toughness=0", "give Trooper Blaster Rifle",
		"fight Bridge", "add Rish", "add Trooper", "start Rish=10 Trooper=1", "next")
	unhurt, revision := g.Status(g.Character("Rish")).Health, g.Revision()

	roll := begin(t, g, use(g, "Trooper", "Blaster Rifle", "Rish"), 8)
	require.Equal(t, model.Damage, roll.State().Awaited.Role)
	deflect := roll.State().Offers[0].Key
	require.Equal(t, "Deflect", deflect.Name)
	_, err := roll.Apply()
	require.ErrorContains(t, err, "Trooper has yet to roll")

	require.NoError(t, roll.Decide(deflect, true))
	asked := roll.State().Awaited
	assert.Equal(t, []string{"Rish", "Deflect", "1d10"}, []string{asked.Who, asked.Label, asked.Dice})
	require.ErrorAs(t, roll.Answer(die(11)), new(*rules.ImpossibleDice))
	require.NoError(t, roll.Answer(die(9))) // 9 + 10 against 8 + 8
	assert.Nil(t, roll.State().Awaited, "a deflected shot does no damage")

	require.NoError(t, roll.ChangeDie(asked.RollKey, die(2))) // 2 + 10 fails
	require.Equal(t, model.Damage, roll.State().Awaited.Role)
	require.NoError(t, roll.Answer(rules.Call{}))
	require.NoError(t, roll.SetAmount(firstResult(roll).Strike, 3))
	assert.Equal(t, revision, g.Revision(), "nothing is in the campaign yet")

	_, err = roll.Apply()
	require.NoError(t, err)
	assert.Equal(t, unhurt-3, g.Status(g.Character("Rish")).Health)
	assert.Empty(t, g.PendingRolls())
	g.Do("undo")
	assert.Equal(t, unhurt, g.Status(g.Character("Rish")).Health)
}

func TestARollThatHasEndedTakesNoMoreAnswers(t *testing.T) {
	g, roll := kiraSwings(t)
	require.NoError(t, roll.Answer(die(5)))
	_, err := roll.Apply()
	require.NoError(t, err)
	_, err = roll.Apply()
	require.ErrorIs(t, err, table.ErrRollEnded)
	require.ErrorIs(t, roll.Answer(die(5)), table.ErrRollEnded)
	require.ErrorIs(t, roll.SetAmount(model.Strike{}, 1), table.ErrRollEnded)
	assert.Equal(t, 23, g.Value("Guard 1", "hp"))
}

func TestAnotherCommandOrUndoResolvesAPendingRollAgainWithTheSameDice(t *testing.T) {
	g, roll := kiraSwings(t)
	require.NoError(t, roll.Answer(rules.Call{}))
	hit := firstResult(roll)
	g.Do("set Guard 1 ac=18")
	assert.Equal(t, model.Failed, firstResult(roll).Grade)
	require.NoError(t, roll.Adjust(table.Use{Modifier: 2}))
	assert.Equal(t, hit.Amount, firstResult(roll).Amount, "19 beats it")
	require.NoError(t, roll.Adjust(table.Use{}))
	g.Do("undo")
	assert.Equal(t, hit, firstResult(roll))
}

func TestAPendingRollEndsWithItsTurnItsActorOrItsTarget(t *testing.T) {
	for _, line := range []string{"next", "undo", "pause", "remove Kira", "remove Guard 1", "drop Kira Lightsaber"} {
		g, roll := kiraSwings(t)
		g.Do("remove Guard 2", "undo")
		require.True(t, roll.Pending())
		g.Do(line)
		assert.False(t, roll.Pending(), line)
	}
}

func TestAnAmountThatWillNotDoKeepsTheOutcomeAndStopsApply(t *testing.T) {
	_, roll := kiraSwings(t)
	require.NoError(t, roll.Answer(die(5)))
	require.NoError(t, roll.SetAmount(firstResult(roll).Strike, -1))
	require.ErrorContains(t, roll.State().Err, "an amount")
	assert.Equal(t, 7, firstResult(roll).Amount)
	_, err := roll.Apply()
	require.Error(t, err)
	assert.True(t, roll.Pending())
}

func TestOnlyTheRollsAskedForAreAwaited(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Kyle st=10 ht=10", "npc Guard st=10 ht=10")
	awaits := func(ask table.Ask, name string) bool {
		roll, err := g.Begin(table.Hurt{IDs: []model.ID{g.Character(name).ID}, Amount: 6}, table.RollOptions{Ask: ask}) // a major wound
		require.NoError(t, err)
		return roll.State().Awaited != nil
	}
	assert.True(t, awaits(table.AskPlayers, "Kyle"))
	assert.False(t, awaits(table.AskPlayers, "Guard"))
	assert.True(t, awaits(table.AskAll, "Guard"))
	assert.False(t, awaits(table.AskOnceTyped, "Kyle"))
	assert.Len(t, g.PendingRolls(), 4)
}

func TestSubscribersHearOfEachChange(t *testing.T) {
	g, roll := kiraSwings(t)
	var heard []table.Change
	cancel := g.Subscribe(func(change table.Change) { heard = append(heard, change) })
	revision := g.Revision()
	hears := func(want ...table.Change) {
		t.Helper()
		assert.Equal(t, want, heard)
		heard = nil
	}

	require.NoError(t, roll.Answer(die(5)))
	hears(table.RollChanged)
	g.Do("hurt Kira 1")
	hears(table.CampaignChanged, table.RollChanged)
	roll.Discard()
	hears(table.RollChanged)
	g.Do("undo")
	hears(table.CampaignChanged)
	g.Do("recap")
	g.Refused("hurt Nobody 1", "Nobody")
	hears()
	cancel()
	g.Do("redo")
	hears()
	assert.Equal(t, revision+3, g.Revision())
}

func TestAPendingRollGoesOnInACopyOfTheCampaign(t *testing.T) {
	g, roll := kiraSwings(t)
	path := filepath.Join(t.TempDir(), "copy.holoscreen")
	require.NoError(t, g.File().CopyTo(t.Context(), path))
	require.NoError(t, g.Close())
	opened, err := table.Open(path)
	require.NoError(t, err)
	g.MoveTo(opened)

	require.NoError(t, roll.Answer(die(5)))
	_, err = roll.Apply()
	require.NoError(t, err)
	assert.Equal(t, 23, g.Value("Guard 1", "hp"))
	assert.Equal(t, path, g.Path())
}

func TestTheGMsChoicesReachAPendingWound(t *testing.T) {
	g := pair(t)
	roll, err := g.Begin(table.Hurt{IDs: []model.ID{g.Character("Ana").ID}, Amount: 6}, table.RollOptions{})
	require.NoError(t, err)
	require.NoError(t, roll.SetAmount(firstResult(roll).Strike, 2))
	assert.Equal(t, 2, firstResult(roll).Amount)
}

func TestACheckKeepsItsDieWhenItIsGivenANumberToBeat(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana str=10 dex=10 mnd=10 class=Expert")
	for _, call := range []rules.Call{{}, die(7), {}, {}} {
		roll, err := g.Begin(use(g, "Ana", "Physical"), table.RollOptions{Ask: table.AskAll})
		require.NoError(t, err)
		require.NoError(t, roll.Answer(call))
		total := roll.State().Outcome().Rolls[0].Total
		for _, inputs := range []model.Values{{"dc": model.Number(13)}, {}} {
			require.NoError(t, roll.Adjust(table.Use{Inputs: inputs}))
			require.Nil(t, roll.State().Awaited)
			assert.Equal(t, total, roll.State().Outcome().Rolls[0].Total)
		}
	}
}

func TestSidesThatTieInAPendingRollGetNewDice(t *testing.T) {
	g := tabletest.New(t, "skirmish", "fight Yard", "add Trooper", "add Trooper side=party")
	roll, err := g.Begin(table.Start{}, table.RollOptions{Ask: table.AskAll})
	require.NoError(t, err)
	for _, face := range []int{3, 3, 1, 6} {
		require.NoError(t, roll.Answer(die(face)))
	}
	assert.Nil(t, roll.State().Awaited)
}
