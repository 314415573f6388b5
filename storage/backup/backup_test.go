package backup

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/storage"
	"holoscreen/table"
)

func take(t *testing.T, g *tabletest.Game) string {
	t.Helper()
	path, err := StoreOfOpen(g.File()).Take(t.Context(), g.File())
	require.NoError(t, err)
	return path
}

// partySizes counts the player characters in each backup, newest first.
func partySizes(t *testing.T, store Store) (sizes []int) {
	t.Helper()
	for _, b := range store.List() {
		contents, err := table.ReadContents(b.Path, 1)
		require.NoError(t, err)
		sizes = append(sizes, contents.PCs)
	}
	return sizes
}

func TestABackupIsOnlyMadeOfWhatHasChanged(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana")
	first := take(t, g)
	assert.Equal(t, first, take(t, g))
	g.Do("pc Bo")
	assert.NotEqual(t, first, take(t, g), "even within one second")
	assert.Equal(t, []int{2, 1}, partySizes(t, StoreOf(g.Path())))
}

func TestThinningSparesWhatIsNotARoutineBackup(t *testing.T) {
	g := tabletest.New(t, "m20")
	store := StoreOf(g.Path())
	require.NoError(t, os.Mkdir(store.Folder(), 0o700))
	code := " n1-" + store.tag()
	spared := []string{
		"my notes.txt", "test 2020-01-01 10.00.00" + code + ".holoscreen",
		"test 2020-01-01 10.00.01" + code + " before restoring.holoscreen", "test 2020-01-01 10.00.02" + code + " before updating.holoscreen",
		"test 2020-01-01 10.00.03" + code + " rescued.holoscreen", "test 2020-01-01 10.00.04 n1-0123abcd.holoscreen",
		"test 2020-01-01 10.00.05.holoscreen", "test 2020-01-01 10.00.06.holoscreen",
	}
	thinned := "test 2020-01-01 10.00.07" + code + ".holoscreen"
	for _, name := range append(spared, thinned) {
		require.NoError(t, os.WriteFile(filepath.Join(store.Folder(), name), nil, 0o600))
	}
	for range latestKept {
		g.Do("note again")
		take(t, g)
	}
	for _, name := range spared {
		assert.FileExists(t, filepath.Join(store.Folder(), name))
	}
	assert.NoFileExists(t, filepath.Join(store.Folder(), thinned))
}

func TestTheSecondFolderServesWhenTheFirstHasLostABackup(t *testing.T) {
	g, stick := tabletest.New(t, "m20", "pc Ana"), t.TempDir()
	store := StoreOf(g.Path())
	require.NoError(t, store.SetSecond(stick))
	first := take(t, g)
	assert.Equal(t, []int{1}, partySizes(t, store), "one in both folders is listed once")
	require.NoError(t, os.Remove(first))
	assert.Equal(t, []int{1}, partySizes(t, store))
	assert.True(t, store.List()[0].Second)

	require.NoError(t, os.RemoveAll(stick))
	path, err := store.Take(t.Context(), g.File())
	require.ErrorContains(t, err, "not copied to the second folder: there is no folder "+stick)
	assert.FileExists(t, path)
	assert.NoDirExists(t, stick, "a stick that is unplugged is not made again")
}

func TestADamagedBackupIsPassedOverAndNeverRestored(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana")
	store := StoreOf(g.Path())
	take(t, g)
	g.Do("pc Bo")
	require.NoError(t, os.Truncate(take(t, g), 9000))
	g.Do("pc Cy")
	require.NoError(t, g.Close())
	all := store.List()
	assert.Equal(t, 1, NewestGood(all))
	_, err := store.Restore(all[0])
	require.ErrorIs(t, err, storage.ErrDamaged)

	aside, err := store.Restore(all[1])
	require.NoError(t, err)
	for path, want := range map[string]int{g.Path(): 1, aside: 3} {
		contents, err := table.ReadContents(path, 1)
		require.NoError(t, err)
		assert.Equal(t, want, contents.PCs)
	}
}

func TestNoGameGoesOnAmongTheBackups(t *testing.T) {
	g := tabletest.New(t, "m20")
	_, err := Open(take(t, g), table.Open)
	require.ErrorIs(t, err, ErrIsBackup)
	assert.ErrorContains(t, SaveCopy(t.Context(), g.File(), filepath.Join(StoreOf(g.Path()).Folder(), "mine 2026-01-01 10.00.00.holoscreen")), "would be taken for a backup")
}

// keep returns a scheduler that looks often, and what waits until it has made so many tries.
func keep(t *testing.T, campaign *table.Table, between time.Duration) (k *Scheduler, awaitTries func(int)) {
	k = Schedule(campaign.File(), Intervals{Check: time.Millisecond, Backup: between}, func() {})
	t.Cleanup(k.Stop)
	return k, func(n int) {
		require.Eventually(t, func() bool { return k.State().Tries >= n }, time.Minute, time.Millisecond)
		require.NoError(t, k.State().Failure)
	}
}

func TestTheKeeperBacksUpOnOpeningAndOnQuitting(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana")
	k, awaitTries := keep(t, g.Table, time.Hour)
	awaitTries(1)
	g.Do("pc Bo", "pc Cy")
	require.NoError(t, k.Finish())
	assert.Equal(t, []int{3, 1}, partySizes(t, k.Store))
}

func TestTheKeeperBacksUpChangesWhenTheyAreDue(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana")
	k, awaitTries := keep(t, g.Table, 0)
	awaitTries(1)
	g.Do("pc Bo")
	awaitTries(2)
	assert.Equal(t, []int{2, 1}, partySizes(t, k.Store))
}

func TestACampaignThatIsRemovedIsBackedUpAtOnce(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana")
	k, awaitTries := keep(t, g.Table, time.Hour)
	awaitTries(1)
	g.Do("pc Bo")
	if err := os.Remove(g.Path()); err != nil {
		t.Skip("an open file cannot be removed here:", err)
	}
	awaitTries(2)
	assert.Equal(t, []int{2, 1}, partySizes(t, k.Store))
	assert.Equal(t, Rescued, k.List()[0].Reason)
}
