package cli_test

import (
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/exchange"
	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
	"holoscreen/storage"
	"holoscreen/storage/backup"
	"holoscreen/table"
)

var killsOfEachGame = flag.Int("kills", 2, "how often each game's campaign is killed in mid-write, and in mid-migration")

// killInWrite runs a script, and kills it when it is seen to be in its nth transaction, or else when it has ended.
// It reports whether that left a transaction to be rolled back.
func killInWrite(t *testing.T, path, script string, nth int, wait time.Duration) (cutShort bool) {
	cmd := exec.Command("holoscreen", "run", path, "--seed", "1")
	cmd.Stdin, cmd.Stdout = strings.NewReader(script), io.Discard
	require.NoError(t, cmd.Start())
	ended := make(chan struct{}, 1)
	go func() {
		_ = cmd.Wait() // being killed is an error
		ended <- struct{}{}
	}()
	writing := func() bool {
		_, err := os.Stat(path + "-journal")
		return err == nil
	}
	for was := false; nth > 0 && len(ended) == 0; time.Sleep(50 * time.Microsecond) {
		now := writing()
		if now && !was {
			nth--
		}
		was = now
	}
	time.Sleep(wait)
	_ = cmd.Process.Kill() // it may have ended
	<-ended
	return writing()
}

var times = regexp.MustCompile(`"time": ?"[^"]*"`)

// contents is a campaign's export without its times, and the names of the next steps back and forward.
func contents(t *testing.T, campaign *table.Table) string {
	data, _, err := exchange.Export{Selection: campaign.Bundles().Everything()}.Render(campaign, exchange.JSON)
	require.NoError(t, err)
	undo, redo, err := campaign.History()
	require.NoError(t, err)
	return times.ReplaceAllString(string(data), "") + undo + "\n" + redo
}

// reopened opens a campaign as the program does, and checks it and its backups.
func reopened(t *testing.T, path string) *table.Table {
	campaign, err := backup.Open(path, table.Open)
	require.NoError(t, err)
	require.NoError(t, campaign.File().Check())
	require.NoError(t, campaign.File().DisableSync())
	for _, b := range backup.StoreOf(path).List() {
		require.NoError(t, b.Check())
	}
	return campaign
}

func undo(t *testing.T, campaign *table.Table) string {
	_, err := campaign.Do(table.Undo{})
	require.NoError(t, err)
	return contents(t, campaign)
}

func TestBeingKilledInMidMigrationLosesNothing(t *testing.T) {
	random, cutShort := rand.New(rand.NewPCG(1, 0)), 0
	for _, set := range games.All() {
		unharmed := tabletest.Format1(t, set.ID).Table
		want := []string{contents(t, unharmed), undo(t, unharmed), undo(t, unharmed)}
		for range *killsOfEachGame {
			path := tabletest.Format1File(t, set.ID+storage.Extension)
			if killInWrite(t, path, "", 1, time.Duration(random.Int64N(int64(20*time.Millisecond)))) {
				cutShort++
			}
			campaign := reopened(t, path)
			require.Equal(t, want, []string{contents(t, campaign), undo(t, campaign), undo(t, campaign)})
			require.NoError(t, campaign.Close())
			assert.NotEmpty(t, backup.StoreOf(path).List(), "the file as it was is kept")
		}
	}
	t.Logf("%d kills left a migration to be rolled back", cutShort)
}

// busyNight writes every kind of record, and many of them in one step.
var busyNight = []string{
	"drop Kira Lightsaber", "tick War", "handout Orders text=Go", "show Orders", "page Plan add=Hide", "hand Ana Halberd to stash", "map Roof size=30x30", "undo",
	"reset Docks", "encounter Docks copy=Pier", "live Cantina", "custom weapon Halberd name=Pike", "tables", "undo", "redo", "discard Docks", "unmap Bay", "end night",
}

func TestBeingKilledInMidWriteLeavesAWholeStepThatCanBeUndone(t *testing.T) {
	random, cutShort := rand.New(rand.NewPCG(2, 0)), 0
	for _, set := range games.All() {
		g := tabletest.Furnished(t, set.ID)
		original, err := os.ReadFile(g.Path())
		require.NoError(t, err)
		g.Seed(1)
		states := []string{contents(t, g.Table)}
		for _, line := range busyNight {
			g.Do(line)
			states = append(states, contents(t, g.Table))
		}
		for range *killsOfEachGame {
			path := filepath.Join(t.TempDir(), "game"+storage.Extension)
			require.NoError(t, os.WriteFile(path, original, 0o600))
			if killInWrite(t, path, strings.Join(busyNight, "\n"), 1+random.IntN(len(busyNight)), time.Duration(random.Int64N(int64(time.Millisecond)))) {
				cutShort++
			}
			campaign := reopened(t, path)
			require.Contains(t, states, contents(t, campaign))
			for err = nil; err == nil; {
				_, err = campaign.Do(table.Undo{})
			}
			require.ErrorContains(t, err, "nothing to undo")
			_, redo, err := campaign.History()
			require.NoError(t, err)
			require.Equal(t, states[0]+redo, contents(t, campaign))
			require.NoError(t, campaign.Close())
		}
	}
	t.Logf("%d kills left a step to be rolled back", cutShort)
}
