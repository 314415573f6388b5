package tabletest

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/atomicfile"
	"holoscreen/model"
	"holoscreen/storage"
	"holoscreen/table"
	"holoscreen/table/demo"
)

// Size is how much a campaign holds.
type Size struct{ NPCs, LogLines, Combatants int }

// The campaigns of docs/speed.md.
var (
	Large = Size{NPCs: 5000, LogLines: 100_000, Combatants: 60}
	Small = Size{NPCs: 500, LogLines: 10_000, Combatants: 6}
)

// Crowded grows a rule set's demo to a size, and returns its path. The party is fighting copies called Foe, with no map.
func Crowded(t testing.TB, ruleSet string, size Size) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "crowded.holoscreen")
	opened, err := demo.Create(path, "Crowded", ruleSet)
	require.NoError(t, err)
	opened.Seed(1)
	require.NoError(t, opened.File().DisableSync())
	g := &Game{Table: opened, t: t}
	g.Do("fight Melee", "generate threat=elite name=Foe")
	for missing := size.NPCs - len(g.Roster().List(model.NPC)); missing > 0; missing -= 50 {
		g.Do(fmt.Sprintf("generate x%d", min(missing, 50)))
	}
	party := g.Roster().List(model.PC)
	for _, hero := range party {
		g.Do(fmt.Sprintf("add %q", hero.Name))
	}
	g.Do(fmt.Sprintf("add Foe x%d", size.Combatants-len(party)), "start")
	require.NoError(t, g.Close())
	lengthenLog(t, path, size.LogLines)
	return path
}

// lengthenLog repeats the log's lines, 500 to a game night, which is far quicker than playing them.
func lengthenLog(t testing.TB, path string, lines int) {
	const perNight = 500
	file, err := storage.Open(path)
	require.NoError(t, err)
	played, err := file.Log(storage.LogQuery{})
	require.NoError(t, err)
	campaign, err := file.Campaign()
	require.NoError(t, err)
	rows := storage.Rows{Campaign: campaign, Log: map[int64]*model.Entry{}}
	for i := range lines {
		entry := *played[(lines-1-i)%len(played)]
		entry.Seq, entry.Night = int64(i+1), 1+i/perNight
		rows.Log[entry.Seq], campaign.Nights = &entry, entry.Night-1
	}
	require.NoError(t, file.Amend(rows))
	require.NoError(t, file.ForgetHistory())
	require.NoError(t, file.Close())
}

// OpenCopy opens a copy of a campaign file, with repeatable dice. It is closed when the test ends.
func OpenCopy(t testing.TB, path string) *Game {
	t.Helper()
	copied := filepath.Join(t.TempDir(), filepath.Base(path))
	require.NoError(t, atomicfile.Copy(copied, path))
	opened, err := table.Open(copied)
	require.NoError(t, err)
	opened.Seed(1)
	t.Cleanup(func() { require.NoError(t, opened.Close()) })
	return &Game{opened, t}
}
