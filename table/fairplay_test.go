package table_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/table"
)

var mappedYard = []string{"give Bo Medpac", "map Yard size=30x10", "token Ana 2,4", "token Bo 2,8", "token Vader 10,4", "live"}

func TestAPlayerCannotFishForABetterRoll(t *testing.T) {
	g, ana, bo := yard(t, mappedYard...)
	require.NoError(t, ana.Act(table.Intent{Actor: "Ana", Action: shot.Action, Targets: shot.Targets}))
	rolled := ana.own().Waiting.Rolled
	for _, err := range []error{
		ana.Act(shot), ana.Stow("Ana", shot.Action, true), ana.HandOver("Ana", shot.Action, 1, "Bo"), ana.Go("Ana", model.Pt(3.5, 4.5)),
		ana.Answer(table.Answer{Dice: "20"}), ana.Answer(table.Answer{Prompt: 1, Dice: "20"}), bo.HandOver("Bo", "Medpac", 1, "Ana"),
	} {
		require.ErrorAs(t, err, new(table.Denial))
	}
	require.NoError(t, ana.WriteNotes("Ana", "Again"))
	g.SetPlayers(nil) // as when the server starts again
	seatPlayers(t, g, "Ana")
	assert.Equal(t, rolled, ana.own().Waiting.Rolled)
}

func TestAPlayerTypesDiceAndNeverATotal(t *testing.T) {
	_, ana, _ := yard(t, "live")
	require.NoError(t, ana.Act(shot))
	require.EqualError(t, ana.Answer(table.Answer{Prompt: ana.own().Prompt.Number, Dice: "=99"}), "type what the dice show, as a number")
}

func TestAPlayerCannotUpsetTheGMsRoll(t *testing.T) {
	for _, line := range []string{`use Ana "Blaster Pistol" on Vader`, `use Vader "Blaster Pistol" on Ana check=1`} {
		g, ana, bo := yard(t, append(mappedYard, `give Vader "Blaster Pistol"`)...)
		roll := beginLine(t, g, line)
		for ana.own().Prompt != nil {
			ana.answer(table.Answer{})
		}
		before := roll.State().Outcome()
		for _, err := range []error{ana.HandOver("Ana", shot.Action, 1, "Bo"), ana.Stow("Ana", shot.Action, true), ana.Go("Ana", model.Pt(20.5, 4.5)), ana.Act(shot)} {
			require.EqualError(t, err, "wait until the GM has settled the roll", line)
		}
		require.NoError(t, bo.Go("Bo", model.Pt(3.5, 8.5)))
		require.NoError(t, bo.Act(table.Intent{Actor: "Bo", Action: "Physical"}))
		assert.Equal(t, before, roll.State().Outcome())
		_, err := roll.Apply()
		require.NoError(t, err)
		assert.Len(t, g.PendingRolls(), 1, "Bo's")
	}
}

func TestAPlayersChangeIsAStepOfItsOwn(t *testing.T) {
	g, ana, _ := yard(t, "live", "hurt Vader 5")
	require.NoError(t, ana.WriteNotes("Ana", "Mine"))
	g.Do("undo")
	assert.Empty(t, g.Character("Ana").Notes)
	assert.Equal(t, 35, g.Status(g.Character("Vader")).Health)
}

func TestAPlayerCannotPushTheGMsStepsOutOfTheHistory(t *testing.T) {
	g, ana, bo := yard(t, mappedYard...)
	require.NoError(t, g.File().DisableSync())
	for i := range 60 {
		require.NoError(t, ana.WriteNotes("Ana", fmt.Sprint(i)))
	}
	require.NoError(t, bo.WriteNotes("Bo", "Unaffected"))
	require.EqualError(t, ana.Go("Ana", model.Pt(3.5, 4.5)), "you have made many changes in a row. Wait for the GM")
	require.NoError(t, ana.Ping(model.Pt(3.5, 4.5)))
	g.Do("note Time passes")
	require.NoError(t, ana.Go("Ana", model.Pt(3.5, 4.5)))
}

func TestARetiredCharactersPlayerCanDoNothing(t *testing.T) {
	g, ana, _ := yard(t, mappedYard...)
	_, err := g.Table.Do(table.SetPresence{IDs: []model.ID{ana.viewer.Player}, Presence: model.Retired})
	require.NoError(t, err)
	for _, err := range []error{ana.WriteNotes("Ana", "x"), ana.Ping(model.Pt(3.5, 4.5)), ana.Act(shot), ana.Answer(table.Answer{})} {
		require.EqualError(t, err, "that is not your character")
	}
}

func TestASecretCheckAsksNoPhone(t *testing.T) {
	g, ana, _ := yard(t, "live")
	ids := []model.ID{ana.viewer.Player}
	check := table.GroupCheck{IDs: ids, Action: "Physical", Secret: true}
	_, err := g.Poll("Physical", check, ids)
	require.NoError(t, err)
	g.SetPlayers(nil)
	_, err = g.Begin(check, table.RollOptions{Ask: table.AskPlayers})
	require.NoError(t, err)
	seatPlayers(t, g, "Ana")
	assert.Nil(t, ana.own().Prompt)
	assert.NoError(t, ana.Stow("Ana", shot.Action, true), "a refusal would tell of it")
}
