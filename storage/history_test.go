package storage

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"holoscreen/model"
)

func step(t *testing.T, f *File, d Direction) Rows {
	t.Helper()
	rows, err := f.Step(d)
	require.NoError(t, err)
	return rows
}

func assertSteps(t *testing.T, f *File, undo, redo string) {
	t.Helper()
	for d, want := range map[Direction]string{Back: undo, Forward: redo} {
		label, err := f.NextStep(d)
		require.NoError(t, err)
		assert.Equal(t, want, label)
	}
}

func TestUndoAndRedoSurviveAReopen(t *testing.T) {
	f := create(t, tempPath(t))
	assertSteps(t, f, "", "")
	require.NoError(t, f.Commit("New Ana", ana("Ana")))
	require.NoError(t, f.Commit("Rename", ana("Anna")))

	f = reopen(t, f)
	assert.Equal(t, ana("Ana"), step(t, f, Back))
	f = reopen(t, f)
	assertSteps(t, f, "New Ana", "Rename")
	step(t, f, Back)
	_, err := f.Character("ana")
	require.ErrorIs(t, err, ErrNoCharacter)

	step(t, f, Forward)
	assert.Equal(t, ana("Anna"), step(t, f, Forward))
	assert.Equal(t, "Anna", anasName(t, f))
	assertSteps(t, f, "Rename", "")
}

func TestANewStepEndsRedo(t *testing.T) {
	f := create(t, tempPath(t))
	require.NoError(t, f.Commit("New Ana", ana("Ana")))
	step(t, f, Back)
	require.NoError(t, f.Commit("New Bo", ana("Bo")))
	assertSteps(t, f, "New Bo", "")
}

func TestTheLastThousandStepsCanBeUndone(t *testing.T) {
	unsynced := func(f *File) *File { // two thousand real syncs would take seconds
		_, err := f.db.Exec("PRAGMA synchronous = OFF")
		require.NoError(t, err)
		return f
	}
	f := unsynced(create(t, tempPath(t)))
	for n := 1; n <= 1005; n++ {
		require.NoError(t, f.Commit("Step "+strconv.Itoa(n), ana(strconv.Itoa(n))))
	}
	f = unsynced(reopen(t, f))
	for range 1000 {
		step(t, f, Back)
	}
	assertSteps(t, f, "", "Step 6")
	assert.Equal(t, "5", anasName(t, f))
}

func TestForgettingHistoryKeepsTheState(t *testing.T) {
	f := create(t, tempPath(t))
	require.NoError(t, f.Commit("New Ana", ana("Ana")))
	require.NoError(t, f.ForgetHistory())
	assertSteps(t, f, "", "")
	assert.Equal(t, "Ana", anasName(t, f))
}

func pageRows(title, text string) Rows {
	return Rows{Pages: map[model.ID]*model.Page{"plan": {ID: "plan", Title: title, Text: text}}}
}

func TestUndoGrowsWithWhatIsAddedToAPageAndNotWithThePage(t *testing.T) {
	f, text := create(t, tempPath(t)), ""
	require.NoError(t, f.DisableSync())
	for range 400 {
		text += strings.Repeat("x", 99) + "\n"
		require.NoError(t, f.Commit("Edit", pageRows("Plan", text)))
	}
	var stored int
	require.NoError(t, f.db.QueryRow("SELECT sum(length(data)) FROM undo").Scan(&stored))
	assert.Less(t, stored, 2*len(text), "whole pages would take 200 times the text")
	require.NoError(t, f.Check())
}

func TestEveryEditOfALongPageIsUndoneAndRedoneExactly(t *testing.T) {
	// The letters share their first or their last bytes.
	f, letters := create(t, tempPath(t)), rapid.SliceOfN(rapid.SampledFrom([]rune("aéèѩ星昞\n\"<\x00😀")), 0, 4)
	require.NoError(t, f.DisableSync())
	edit := rapid.Custom(func(t *rapid.T) Rows {
		part := func() string { return string(letters.Draw(t, "letters")) }
		filler := strings.Repeat("é", rapid.SampledFrom([]int{0, 600, 600, 601}).Draw(t, "filler"))
		return pageRows("Plan"+part(), part()+filler+part())
	})
	var states []Rows
	for seed := range 300 {
		rows := edit.Example(seed)
		if seed%3 == 2 { // as typing does, which is saved as part of the last step
			require.NoError(t, f.Amend(rows))
			states[len(states)-1] = rows
			continue
		}
		require.NoError(t, f.Commit("Edit", rows))
		states = append(states, rows)
	}
	for i := len(states) - 2; i >= 0; i-- {
		require.Equal(t, states[i], step(t, f, Back))
	}
	for _, state := range states[1:] {
		require.Equal(t, state, step(t, f, Forward))
	}
}
