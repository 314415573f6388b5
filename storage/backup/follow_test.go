package backup

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/atomicfile"
	"holoscreen/internal/tabletest"
	"holoscreen/storage"
	"holoscreen/table"
	"holoscreen/table/script"
)

func create(t *testing.T, folder, name string) (path string) {
	t.Helper()
	path = filepath.Join(folder, name+storage.Extension)
	campaign, err := table.Create(path, "Game", "m20")
	require.NoError(t, err)
	require.NoError(t, campaign.Close())
	return path
}

// playAt writes a note and backs the campaign up, with the clock at a time. It returns the backup's path.
func playAt(t *testing.T, path string, at time.Time, note string) string {
	t.Helper()
	campaign, err := Open(path, table.Open)
	require.NoError(t, err)
	_, err = script.Do(campaign, "note "+note)
	require.NoError(t, err)
	store := StoreOfOpen(campaign.File())
	store.now = func() time.Time { return at }
	made, err := store.Take(t.Context(), campaign.File())
	require.NoError(t, errors.Join(err, campaign.Close()))
	return made
}

// play is playAt for each word, all at one time, so that only the latest five and the oldest stay.
func play(t *testing.T, path, notes string) {
	t.Helper()
	for note := range strings.FieldsSeq(notes) {
		playAt(t, path, noon, note)
	}
}

// listed gives the last note of each backup, newest first, with any remark.
func listed(t *testing.T, path string) string {
	t.Helper()
	var notes []string
	for _, b := range StoreOf(path).List() {
		contents, err := table.ReadContents(b.Path, 1)
		require.NoError(t, err)
		note := contents.Log[0].Text
		if b.Remark() != "" {
			note += " (" + b.Remark() + ")"
		}
		notes = append(notes, note)
	}
	return strings.Join(notes, ", ")
}

func move(t *testing.T, from, folder, name string) (path string) {
	t.Helper()
	path = filepath.Join(folder, name+storage.Extension)
	require.NoError(t, os.Rename(from, path))
	return path
}

func TestTheBackupJustMadeIsTheNewestWhateverTheClockSays(t *testing.T) {
	for _, wrong := range []time.Duration{5 * time.Hour, 9000 * day} {
		path := create(t, t.TempDir(), "game")
		for n := range 6 {
			playAt(t, path, noon.Add(wrong), fmt.Sprint("old", n))
		}
		assert.FileExists(t, playAt(t, path, noon, "new"))
		assert.Equal(t, "new, old5, old4, old3, old2, old0", listed(t, path))
	}
}

func TestAClockThatJumpsDoesNotAgeTheOtherBackups(t *testing.T) {
	for _, jump := range []time.Duration{-9000 * day, 9000 * day} {
		path := create(t, t.TempDir(), "game")
		for n := range 8 {
			playAt(t, path, noon.Add(time.Duration(n)*time.Hour), fmt.Sprint(n))
		}
		playAt(t, path, noon.Add(jump), "odd")
		assert.Equal(t, "odd, 7, 6, 5, 4, 3, 2, 1, 0", listed(t, path))
	}
}

func TestWorkIsRescuedFromAFileThatIsReplacedWhileOpen(t *testing.T) {
	path, old := create(t, t.TempDir(), "game"), filepath.Join(t.TempDir(), "old")
	require.NoError(t, atomicfile.Copy(old, path))
	play(t, path, "first precious")
	campaign, err := Open(path, table.Open)
	require.NoError(t, err)
	if err := os.Rename(old, path); err != nil {
		require.NoError(t, campaign.Close())
		t.Skip("an open file cannot be replaced here:", err)
	}
	rescued, err := StoreOfOpen(campaign.File()).Take(t.Context(), campaign.File())
	require.NoError(t, errors.Join(err, campaign.Close()))
	play(t, path, "a b c d e f")
	assert.FileExists(t, rescued)
	assert.Equal(t, "f, e, d, c, b, precious (rescued), first", listed(t, path))
}

func TestWorkIsRescuedFromAFileThatIsReplacedWhileClosed(t *testing.T) {
	path, old, stick := create(t, t.TempDir(), "game"), filepath.Join(t.TempDir(), "old"), t.TempDir()
	require.NoError(t, StoreOf(path).SetSecond(stick))
	play(t, path, "first")
	require.NoError(t, atomicfile.Copy(old, path))
	play(t, path, "precious")
	require.NoError(t, os.Rename(old, path))
	play(t, path, "a b c d e f")
	assert.Equal(t, "f, e, d, c, b, precious (rescued), first", listed(t, path))
	onStick, err := filepath.Glob(filepath.Join(stick, "*", "* rescued.holoscreen"))
	require.NoError(t, err)
	assert.Len(t, onStick, 1)
}

func TestBackupsFollowACampaignThatIsRenamedOrMoved(t *testing.T) {
	folder, stick := t.TempDir(), t.TempDir()
	path := create(t, folder, "game")
	require.NoError(t, StoreOf(path).SetSecond(stick))
	play(t, path, "a")
	path = move(t, path, folder, "renamed")
	assert.Equal(t, "a (in an earlier folder)", listed(t, path))
	play(t, path, "b")
	path = move(t, path, t.TempDir(), "moved")
	play(t, path, "c")
	assert.Equal(t, "c, b (in an earlier folder), a (in an earlier folder)", listed(t, path))

	require.NoError(t, os.RemoveAll(filepath.Join(folder, "game backups")))
	require.NoError(t, os.WriteFile(path, []byte("wreck"), 0o600))
	assert.Equal(t, "c, b (in an earlier folder)", listed(t, path), "a backup says where the campaign has been")
	assert.Equal(t, stick, StoreOf(path).Second())
	require.NoError(t, StoreOf(path).SetSecond(""))
	assert.Empty(t, StoreOf(path).Second(), "though an earlier folder still names one")

	store := StoreOf(path)
	_, err := store.Restore(store.List()[1])
	require.NoError(t, err)
	contents, err := table.ReadContents(path, 1)
	require.NoError(t, err)
	assert.Equal(t, "b", contents.Log[0].Text)
}

func TestBackupsFollowARenameAfterTheWholeFolderHasMoved(t *testing.T) {
	first, second := filepath.Join(t.TempDir(), "games"), filepath.Join(t.TempDir(), "games")
	require.NoError(t, os.Mkdir(first, 0o700))
	play(t, create(t, first, "game"), "a")
	require.NoError(t, os.Rename(first, second))
	assert.Equal(t, "a (in an earlier folder)", listed(t, move(t, filepath.Join(second, "game.holoscreen"), second, "renamed")))
}

func TestANewCampaignUnderAnOldNameLeavesTheOldBackupsAlone(t *testing.T) {
	folder, stick := t.TempDir(), t.TempDir()
	path := create(t, folder, "game")
	require.NoError(t, StoreOf(path).SetSecond(stick))
	play(t, path, "x y z")
	old := move(t, path, folder, "finished")
	create(t, folder, "game")
	assert.Equal(t, -1, NewestGood(StoreOf(path).List()), "none of them is offered as a remedy")
	play(t, path, "a b c d e f g")
	assert.Equal(t, "g, f, e, d, c, a, z (another campaign), y (another campaign), x (another campaign)", listed(t, path))
	assert.Equal(t, "z (in an earlier folder), y (in an earlier folder), x (in an earlier folder)", listed(t, old))
	assert.Len(t, list(StoreOf(path).secondSubfolder(stick)), 9)
}

func TestACopyHasBackupsOfItsOwn(t *testing.T) {
	folder := t.TempDir()
	path, twin := create(t, folder, "game"), filepath.Join(folder, "twin.holoscreen")
	require.NoError(t, StoreOf(path).SetSecond(t.TempDir()))
	play(t, path, "x y z")
	require.NoError(t, CopyFile(t.Context(), path, twin))
	play(t, twin, "a b c d e f g")
	assert.Equal(t, "g, f, e, d, c, a", listed(t, twin))
	assert.Empty(t, StoreOf(twin).Second())
	assert.Equal(t, "z, y, x", listed(t, path))
}

func TestTheLongestNameHasRoomForItsBackups(t *testing.T) {
	path := create(t, t.TempDir(), strings.Repeat("я", 100))
	play(t, path, "a")
	_, err := StoreOf(path).Restore(StoreOf(path).List()[0])
	require.NoError(t, err)
	assert.Equal(t, "a (before restoring), a", listed(t, path))
}

// released returns the first release's campaign, and the backups that it made beside it.
func released(t *testing.T) (path string, backups []string) {
	path = tabletest.Format1File(t, "m20.holoscreen")
	return path, tabletest.Unpack(t, "1/full/m20 backups/*", StoreOf(path).Folder())
}

func TestTheFirstReleasesBackupsStayAndFollowTheirCampaign(t *testing.T) {
	path, backups := released(t)
	require.Len(t, StoreOf(path).List(), 3)
	play(t, path, "a b c d e f g")
	path = move(t, path, filepath.Dir(path), "renamed")
	all := StoreOf(path).List()
	require.Len(t, all, 6+1+3)
	assert.Equal(t, BeforeUpdating, all[6].Reason)
	for i, b := range all[7:] {
		assert.Equal(t, filepath.Base(backups[2-i]), filepath.Base(b.Path))
		assert.False(t, b.Foreign)
		require.NoError(t, b.Check())
	}

	was := storage.IdentityOf(path).ID
	play(t, path, "h")
	_, err := StoreOf(path).Restore(all[7])
	require.NoError(t, err)
	play(t, path, "again")
	assert.Equal(t, was, storage.IdentityOf(path).ID, "a backup without an identity is the same campaign once it is put back")
	assert.Len(t, StoreOf(path).List(), len(all)+4, "h, before restoring, before updating, and again")
	for _, b := range StoreOf(path).List() {
		assert.False(t, b.Foreign, b.Path)
	}
}

func TestANewCampaignDoesNotTakeTheFirstReleasesBackupsForItsOwn(t *testing.T) {
	path, backups := released(t)
	require.NoError(t, os.Remove(path))
	play(t, create(t, filepath.Dir(path), "m20"), "a b c d e f g")
	all := StoreOf(path).List()
	require.Len(t, all, 6+len(backups))
	assert.Equal(t, "another campaign", all[6].Remark())
	_, err := StoreOf(path).Restore(all[6])
	require.NoError(t, err)
	play(t, path, "h i j k l m")
	assert.Len(t, StoreOf(path).List(), len(all)+2+6, "nor does the old campaign, once it is put back, thin the new one's")
}
