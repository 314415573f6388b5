package cli_test

import (
	"bufio"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/storage/backup"
	"holoscreen/table"
)

// killedRun awards credits over and over, and is killed a while after some results have shown. It returns how many did in all.
func killedRun(t *testing.T, path string, results int, wait time.Duration) (shown int) {
	cmd := exec.Command("holoscreen", "run", path, "--json")
	cmd.Stdin = strings.NewReader(strings.Repeat("award Ana Bo credits=1\n", 10_000))
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	lines := bufio.NewScanner(out)
	for ; shown < results; shown++ {
		require.True(t, lines.Scan(), "it ended by itself")
	}
	time.Sleep(wait)
	require.NoError(t, cmd.Process.Kill())
	for lines.Scan() {
		shown++
	}
	require.Error(t, cmd.Wait())
	return shown
}

// awarded checks a campaign, and that each award reached both characters and the log. It returns how many there were.
func awarded(t *testing.T, path string) int {
	campaign, err := table.OpenToRead(path)
	require.NoError(t, err)
	defer func() { assert.NoError(t, campaign.Close()) }()
	require.NoError(t, campaign.File().Check())
	var credits []int
	for _, listing := range campaign.Roster().List(model.PC) {
		c, err := campaign.Character(listing.ID)
		require.NoError(t, err)
		stat, _ := campaign.Sheet(c).Stat("credits")
		require.Len(t, c.Awards, stat.Total.Value())
		credits = append(credits, stat.Total.Value())
	}
	log, err := campaign.Log().Latest(0)
	require.NoError(t, err)
	awards := len(log) - len(credits) // the other lines made the characters
	require.Equal(t, []int{awards, awards}, credits)
	return awards
}

func TestBeingKilledLosesNothingThatWasShown(t *testing.T) {
	const campaigns, killsOfEach = 40, 5
	random := rand.New(rand.NewPCG(9, 0))
	for range campaigns {
		path := filepath.Join(t.TempDir(), "game.holoscreen")
		require.NoError(t, exec.Command("holoscreen", "new", path, "--rules", "m20").Run())
		setup := exec.Command("holoscreen", "run", path)
		setup.Stdin = strings.NewReader("pc Ana credits=0\npc Bo credits=0")
		require.NoError(t, setup.Run())
		before := 0
		for range killsOfEach {
			// With no result awaited, the kill falls while the file is opened or backed up.
			results, longest := random.IntN(4), 5*time.Millisecond
			if results == 0 {
				longest = 60 * time.Millisecond
			}
			shown := killedRun(t, path, results, time.Duration(random.Int64N(int64(longest))))
			after := awarded(t, path)
			require.Contains(t, []int{shown, shown + 1}, after-before, "only the command under way may be saved unseen")
			before = after
		}
		for _, b := range backup.StoreOf(path).List() {
			require.NoError(t, b.Check())
		}
	}
}
