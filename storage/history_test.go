package storage

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
