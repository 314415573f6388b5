package table_test

import (
	"os"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/storage"
	"holoscreen/table"
	"holoscreen/table/script"
)

// soldier has 16 HP and AC 10.
const soldier = " species=Human class=Soldier str=10 dex=10 mnd=10 hp_rolls=6 credits=100"

func pair(t *testing.T, lines ...string) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "m20", append([]string{"pc Ana" + soldier, "pc Bo" + soldier}, lines...)...)
}

func TestUndoRestoresStateAndDoesNotReverseArithmetic(t *testing.T) {
	g := pair(t, "hurt Bo 4", "heal Bo 100")
	assert.Equal(t, 16, g.Value("Bo", "hp"))
	g.Do("undo")
	assert.Equal(t, 12, g.Value("Bo", "hp"))
}

func TestUndoAndRedoNameWhatTheyDo(t *testing.T) {
	g := pair(t, "hurt Bo 4")
	assert.Equal(t, "Undo Hurt Bo", g.Do("undo").Label)
	assert.Equal(t, [2]string{"New Bo", "Hurt Bo"}, history(t, g.Table))
	assert.Equal(t, "Redo Hurt Bo", g.Do("redo").Label)
	g.Refused("redo", "there is nothing to redo")
}

func TestACommandThatChangesNothingIsNoStep(t *testing.T) {
	g := pair(t, "fight Docks", "hurt Bo 4", "undo", "set Ana str=10", "odds Ana Unarmed on Bo", "fight Docks", "house rest_hours=8")
	assert.Equal(t, [2]string{"Set up Docks", "Hurt Bo"}, history(t, g.Table))
}

func TestAFailedWriteLeavesMemoryAsItWas(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be moved")
	}
	g := pair(t, "fight Docks", "add Ana", "add Thug x2", "start")
	before := state(t, g.Table)
	require.NoError(t, os.Rename(g.Path(), g.Path()+".moved"))
	for _, line := range []string{"hurt Ana 5", "next", "add Thug", "delete Ana", "house rest_hours=3", "end", "undo"} {
		g.Refused(line, "was moved, removed or replaced while it was open")
		assert.Equal(t, before, state(t, g.Table), line)
	}
	require.NoError(t, os.Rename(g.Path()+".moved", g.Path()))
	g.Do("hurt Ana 5")
	assert.Equal(t, 11, g.Value("Ana", "hp"))
}

func TestACampaignOpenedToReadTakesNoCommands(t *testing.T) {
	reader, err := table.OpenToRead(pair(t).Path())
	require.NoError(t, err)
	before := state(t, reader)
	_, err = script.Do(reader, "hurt Ana 5")
	require.ErrorContains(t, err, "nothing was saved")
	assert.Equal(t, before, state(t, reader))
	assert.NoError(t, reader.Close())
}

func TestACampaignOfAnUnknownRuleSetIsRefusedAndUnlocked(t *testing.T) {
	path := t.TempDir() + "/later.holoscreen"
	file, err := storage.Create(path, &model.Campaign{Name: "Later", Rules: "saga"})
	require.NoError(t, err)
	require.NoError(t, file.Close())
	for range 2 {
		_, err = table.Open(path)
		require.ErrorContains(t, err, "uses the rule set saga")
	}
}

func TestACupMakesTheCommandAgreeWithItsPreview(t *testing.T) {
	g := pair(t, "give Ana Blaster")
	use := table.Use{
		Actor: g.Character("Ana").ID, Action: "Blaster Pistol", Targets: []model.ID{g.Character("Bo").ID},
		Modifier: 20, Dice: table.Dice{Cup: g.NewCup()},
	}
	preview, err := g.Preview(use)
	require.NoError(t, err)
	done, err := g.Table.Do(use)
	require.NoError(t, err)
	require.NotEmpty(t, done.Log[0].Rolls)
	assert.Equal(t, preview.Log[0].Outcome, done.Log[0].Outcome)
}

func TestAPreviewDoesNotUseUpSeededDice(t *testing.T) {
	previewed, plain := pair(t), pair(t)
	command, err := script.Parse(previewed.Table, "roll 10d100")
	require.NoError(t, err)
	_, err = previewed.Preview(command)
	require.NoError(t, err)
	assert.Equal(t, plain.Do("roll 10d100").Log[0].Rolls, previewed.Do("roll 10d100").Log[0].Rolls)
}

func TestCommandsTogetherAreOneStepOrNone(t *testing.T) {
	g := pair(t)
	hurt := table.Hurt{IDs: []model.ID{g.Character("Ana").ID}, Amount: 3}
	zed := table.NewCharacter{Name: "Zed", Kind: model.NPC}
	_, err := g.Table.Do(table.Together{Label: "Twins", Commands: []table.Command{hurt, zed, zed}})
	require.ErrorContains(t, err, "there is already a character called Zed")
	assert.Equal(t, 16, g.Value("Ana", "hp"))

	_, err = g.Table.Do(table.Together{Commands: []table.Command{hurt, hurt}})
	require.NoError(t, err)
	assert.Equal(t, 10, g.Value("Ana", "hp"))
	assert.Equal(t, "Undo Hurt Ana", g.Do("undo").Label)
	assert.Equal(t, 16, g.Value("Ana", "hp"))
}

func TestDiceTypedForOneCommandDoNotReachTheNextInTheSameStep(t *testing.T) {
	g := pair(t)
	ana := g.Character("Ana").ID
	noD20 := table.Dice{Calls: rules.Calls{ByRole: map[model.Role]rules.Call{model.Check: {Values: []int{99}}}}}
	_, err := g.Table.Do(table.Together{Label: "Fall", Commands: []table.Command{
		table.WithDice{Command: table.Hurt{IDs: []model.ID{ana}, Amount: 1}, Dice: noD20}, table.Use{Actor: ana, Action: "Physical"},
	}})
	assert.NoError(t, err)
}

func TestAStaleIDIsNotTakenForDamage(t *testing.T) {
	g := pair(t)
	bo := g.Character("Bo").ID
	g.Do("undo")
	_, err := g.Table.Do(table.Heal{IDs: []model.ID{bo}, Amount: 1})
	require.ErrorIs(t, err, storage.ErrNoCharacter)
	_, err = g.Table.Do(table.DiscardScene{ID: "gone"})
	assert.ErrorContains(t, err, "no longer in the campaign")
}

func TestWhatThePlayersSeeThroughAtOnceIsNoStep(t *testing.T) {
	g := twoChambers(t, "m20")
	g.Do("live", "door 10,5 open", "door 10,5 hide")
	assert.False(t, g.Do("door 10,5 hide").Changed)
}

func TestTheLogTellsOfAPowerThatEndsAsItsSubjectJoinsAnotherFight(t *testing.T) {
	g := tabletest.Demo(t, "gurps")
	require.True(t, g.Character("Kessa Vorn").Has("Battle Meditation"))
	g.Do("fight Docks", "add Trooper", "start", `add "Kessa Vorn"`)
	require.False(t, g.Character("Kessa Vorn").Has("Battle Meditation"))
	told, err := g.Log().Search(table.LogQuery{Limit: 3})
	require.NoError(t, err)
	assert.Equal(t, told[0].Seq-2, told[2].Seq, "no line is passed over")
}
