package storage

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func longPage(id model.ID, bytes int) Rows {
	return Rows{Pages: map[model.ID]*model.Page{id: {ID: id, Title: string(id), Text: strings.Repeat("x", bytes)}}}
}

func pragma(t *testing.T, f *File, setting string) {
	t.Helper()
	_, err := f.db.Exec("PRAGMA " + setting)
	require.NoError(t, err)
}

// copied copies a campaign and opens the copy, which has to be sound.
func copied(t *testing.T, f *File) *File {
	t.Helper()
	path := tempPath(t)
	require.NoError(t, f.CopyTo(t.Context(), path))
	assert.Equal(t, []string{"game.holoscreen"}, filesBeside(t, path))
	again, err := Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, again.Close()) })
	require.NoError(t, again.Check())
	return again
}

func withAna(t *testing.T) *File {
	f := create(t, tempPath(t))
	require.NoError(t, f.Commit("New Ana", ana("Ana")))
	return f
}

func TestADiskThatTakesNoMoreIsTroubleUntilAWriteSucceeds(t *testing.T) {
	for want, settings := range map[string][2]string{
		"is full, so nothing was saved":                    {"max_page_count = 1", "max_page_count = 100000"},
		"or its folder is read-only, so nothing was saved": {"query_only = true", "query_only = false"},
	} {
		f := withAna(t)
		pragma(t, f, settings[0])
		require.ErrorContains(t, f.Commit("Write", longPage("long", 50_000)), want)
		require.ErrorIs(t, f.CheckFile(), ErrUnwritable)
		assertSteps(t, f, "New Ana", "")
		assert.Equal(t, "Ana", anasName(t, copied(t, f)))

		pragma(t, f, settings[1])
		require.NoError(t, f.Commit("Write", longPage("long", 50_000)))
		require.NoError(t, f.Trouble())
		require.NoError(t, f.Check())
	}
}

func TestAFileThatIsTakenAwayCanStillBeCopied(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows lets nothing take an open file away")
	}
	for name, takeAway := range map[string]func(path string) error{
		"removed":        os.Remove,
		"folder removed": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
		"replaced":       func(path string) error { return os.Rename(closedCampaign(t), path) },
	} {
		t.Run(name, func(t *testing.T) {
			f := withAna(t)
			require.NoError(t, f.Commit("Rename", ana("Anna")))
			require.NoError(t, takeAway(f.Path()))
			there, _ := os.ReadFile(f.Path())

			require.ErrorIs(t, f.CheckFile(), ErrMoved)
			require.ErrorContains(t, f.Commit("Rename", ana("Bo")), "was moved, removed or replaced")
			pragma(t, f, "shrink_memory")
			assert.Equal(t, "Anna", anasName(t, copied(t, f)))
			require.NoError(t, f.Close())
			after, _ := os.ReadFile(f.Path())
			assert.Equal(t, there, after)
		})
	}
}

func TestAFileThatIsMovedBackIsSavedAgain(t *testing.T) {
	f := withAna(t)
	if err := os.Rename(f.Path(), f.Path()+".away"); err != nil {
		t.Skip("an open file cannot be moved here:", err)
	}
	require.ErrorIs(t, f.Commit("Rename", ana("Bo")), ErrMoved)
	require.NoError(t, os.Rename(f.Path()+".away", f.Path()))
	require.NoError(t, f.Commit("Rename", ana("Cy")))
	assert.Equal(t, "Cy", anasName(t, reopen(t, f)))
}

// The two files have had as many commits, so SQLite by itself would not notice, and would mix their pages.
func TestAFileThatIsWrittenOverInPlaceIsNotWrittenTo(t *testing.T) {
	f, twin := withAna(t), tempPath(t)
	require.NoError(t, os.WriteFile(twin, contents(t, f.Path()), 0o600))
	other, err := Open(twin)
	require.NoError(t, err)
	require.NoError(t, other.Commit("Write", longPage("elsewhere", 20_000)))
	theirs := contents(t, twin)
	require.NoError(t, other.Close())
	require.NoError(t, f.Commit("Rename", ana("Anna")))
	require.NoError(t, os.WriteFile(f.Path(), theirs, 0o600))

	require.ErrorIs(t, f.Commit("Rename", ana("Bo")), ErrOverwritten)
	require.ErrorIs(t, f.CopyTo(t.Context(), tempPath(t)), ErrOverwritten)
	require.NoError(t, f.Close())
	assert.Equal(t, theirs, contents(t, f.Path()))
}

func TestPrintingFromAnotherProgramIsNoTrouble(t *testing.T) {
	f := withAna(t)
	reader, err := OpenToRead(f.Path())
	require.NoError(t, err)
	require.NoError(t, reader.NotePrinted(map[model.ID]string{"ana": strings.Repeat("f", 9000)}))
	require.NoError(t, f.Commit("Rename", ana("Bo")))
	require.NoError(t, reader.CheckFile())
	require.NoError(t, reader.Close())
}

func TestCommandsGoOnDuringACopy(t *testing.T) {
	f := withAna(t)
	require.NoError(t, f.DisableSync())
	require.NoError(t, f.Commit("Write", longPage("long", 8<<20)))
	path, done := tempPath(t), make(chan error)
	go func() { done <- f.CopyTo(t.Context(), path) }()
	names := map[string]string{f.Stamp(): "Ana"}
	for n := 1; done != nil; n++ {
		require.NoError(t, f.Commit("Rename", ana(strconv.Itoa(n))))
		names[f.Stamp()] = strconv.Itoa(n)
		select {
		case err := <-done:
			require.NoError(t, err)
			done = nil
		default:
		}
	}
	again, err := OpenToRead(path)
	require.NoError(t, err)
	require.NoError(t, again.Check())
	assert.Equal(t, names[again.Stamp()], anasName(t, again), "the copy is the campaign as one commit left it")
	require.NoError(t, again.Close())
}

func TestACopyThatFailsLeavesNothing(t *testing.T) {
	f, taken := withAna(t), closedCampaign(t)
	before := contents(t, taken)
	require.ErrorContains(t, f.CopyTo(t.Context(), taken), "already exists")
	assert.Equal(t, before, contents(t, taken))
	require.ErrorContains(t, f.CopyTo(t.Context(), filepath.Join(t.TempDir(), "stick", "game")), "there is no folder")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	path := tempPath(t)
	require.ErrorIs(t, f.CopyTo(ctx, path), context.Canceled)
	assert.Empty(t, filesBeside(t, path))
	assert.NoError(t, f.Trouble(), "the campaign itself is as safe as it was")
}

func TestReplacingKeepsTheOldFileAndItsJournalApart(t *testing.T) {
	path, source, aside := tempPath(t), closedCampaign(t), tempPath(t)
	for _, ending := range []string{"", journal} {
		require.NoError(t, os.WriteFile(path+ending, fmt.Append(nil, "wreck", ending), 0o600))
	}
	require.NoError(t, Replace(path, source, aside))
	assert.Equal(t, contents(t, source), contents(t, path))
	assert.Equal(t, []string{"game.holoscreen"}, filesBeside(t, path))
	assert.Equal(t, "wreck", string(contents(t, aside)))
	assert.Equal(t, "wreck-journal", string(contents(t, aside+journal)))

	assert.ErrorContains(t, Replace(withAna(t).Path(), source, tempPath(t)), "open in another Holoscreen")
}

func TestACopyLeavesOutTheRoomOfDeletedMaps(t *testing.T) {
	const picture = 2 << 20
	size := func(f *File) int { return len(contents(t, f.Path())) }
	f := withAna(t)
	var rows Rows
	name := rows.AddPicture(make([]byte, picture))
	rows.Maps = map[model.ID]*model.Map{"bay": {ID: "bay", Picture: name}}
	require.NoError(t, f.Commit("New map", rows))
	require.NoError(t, f.Commit("Delete map", Rows{Maps: map[model.ID]*model.Map{"bay": nil}}))
	undone := copied(t, f)
	step(t, undone, Back)
	_, err := undone.Picture(name)
	require.NoError(t, err, "while undo can bring the map back, a copy has its picture")

	require.NoError(t, f.ForgetHistory())
	assert.Less(t, size(copied(t, f)), picture/10, "before closing has dropped the picture")
	f = reopen(t, f)
	small := copied(t, f)
	assert.Less(t, size(small), picture/10)
	assert.Equal(t, []any{f.Stamp(), f.Identity(), "Ana"}, []any{small.Stamp(), small.Identity(), anasName(t, small)})
}

func TestThePortraitOfACopyStaysWhileAResetCanBringItBack(t *testing.T) {
	f := withAna(t)
	var rows Rows
	name := rows.AddPicture([]byte("face"))
	rows.Scenes = map[model.ID]*model.Scene{"gate": {ID: "gate", Lineup: []model.Contingent{{Copy: &model.Character{Portrait: name}}}}}
	require.NoError(t, f.Commit("Start", rows))
	_, err := reopen(t, f).Picture(name)
	assert.NoError(t, err)
}
