package storage

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

const pageSize = 4096

func TestABadFileGetsAMessageAndIsNotTouched(t *testing.T) {
	sound := contents(t, closedCampaign(t))
	scribbled := bytes.Clone(sound)
	copy(scribbled[3*pageSize:], bytes.Repeat([]byte("scribble"), pageSize/8))
	for name, c := range map[string]struct {
		data      []byte
		sql, want string
	}{
		"empty":               {want: "is not a Holoscreen campaign"},
		"text":                {data: bytes.Repeat([]byte("A long time ago\n"), 100), want: "is not a Holoscreen campaign"},
		"another's SQLite":    {sql: "CREATE TABLE recipes (name TEXT)", want: "is not a Holoscreen campaign"},
		"cut in half":         {data: sound[:len(sound)/2], want: "is damaged"},
		"cut after header":    {data: sound[:100], want: "is damaged"},
		"last page missing":   {data: sound[:len(sound)-pageSize], want: "is damaged"},
		"last bytes missing":  {data: sound[:len(sound)-10], want: "is damaged"},
		"a page scribbled on": {data: scribbled, want: "is damaged"},
		"no version":          {data: sound, sql: "PRAGMA user_version = 0", want: "is damaged"},
		"newer":               {data: sound, sql: "PRAGMA user_version = 99", want: "saved by a newer Holoscreen (format 99"},
	} {
		t.Run(name, func(t *testing.T) {
			path := tempPath(t)
			require.NoError(t, os.WriteFile(path, c.data, 0o600))
			if c.sql != "" {
				tamper(t, path, c.sql)
			}
			before := contents(t, path)
			for _, open := range []func(string) (*File, error){Open, OpenToRead} {
				f, err := open(path)
				if err == nil { // a writer has not read every page yet
					err = f.Commit("Rename", ana("Bo"))
					require.ErrorIs(t, f.Trouble(), ErrDamaged)
					require.NoError(t, f.Close())
				}
				require.ErrorContains(t, err, c.want)
				require.ErrorContains(t, err, path)
				assert.NotContains(t, err.Error(), "\n")
			}
			assert.Equal(t, before, contents(t, path))
			assert.Equal(t, []string{"game.holoscreen"}, filesBeside(t, path))
		})
	}
}

func TestIsCampaignGoesByContent(t *testing.T) {
	path := closedCampaign(t)
	require.NoError(t, os.Rename(path, path+".bak"))
	require.NoError(t, os.WriteFile(path, []byte("notes"), 0o600))
	assert.True(t, IsCampaign(path+".bak"))
	assert.False(t, IsCampaign(path))
	assert.False(t, IsCampaign(t.TempDir()))
}

func TestCheckFindsDamageInsideSoundPages(t *testing.T) {
	for statement, want := range map[string]string{
		`UPDATE characters SET data = '{"name": '`:                       "a row of characters cannot be read",
		`UPDATE campaign SET data = '[]'`:                                "a row of campaign cannot be read",
		`UPDATE undo SET data = 'oops'`:                                  "a row of undo cannot be read",
		`INSERT INTO log VALUES (1, 'play', 1, '', '{"seq": "x"}')`:      "a row of log cannot be read",
		`INSERT INTO combatants VALUES ('seat', 'nowhere', 'ana', '{}')`: "a row refers to one that is missing",
	} {
		path := closedCampaign(t)
		tamper(t, path, statement)
		before := contents(t, path)
		f, err := OpenToRead(path)
		require.NoError(t, err)
		require.ErrorContains(t, f.Check(), "is damaged ("+want, statement)
		require.NoError(t, f.Close())
		assert.Equal(t, before, contents(t, path))
	}
}

func TestARowThatCannotBeReadIsNotWrittenOver(t *testing.T) {
	path := closedCampaign(t)
	tamper(t, path, `UPDATE characters SET data = '{'; UPDATE undo SET data = '{'`)
	before := contents(t, path)
	f, err := Open(path)
	require.NoError(t, err)
	_, err = f.Step(Back)
	require.ErrorContains(t, err, "is damaged (an undo step cannot be read")
	require.ErrorIs(t, f.Commit("Rename", Rows{Campaign: &model.Campaign{Name: "Other"}}), ErrDamaged, "nor is any other row, once damage is known")
	f = reopen(t, f)
	require.ErrorContains(t, f.Commit("Rename", ana("Bo")), "is damaged (a row of characters")
	_, err = f.Character("ana")
	require.ErrorIs(t, err, ErrDamaged)
	require.NoError(t, f.Close())
	assert.Equal(t, before, contents(t, path))
}

func TestAMissingCharacterIsNotDamage(t *testing.T) {
	_, err := create(t, tempPath(t)).Character("gone")
	assert.ErrorIs(t, err, ErrNoCharacter)
}
