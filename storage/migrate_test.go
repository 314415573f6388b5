package storage

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func keepNothing(*File) (Identity, error) { return Identity{}, nil }

func failToKeep(why string) func(*File) (Identity, error) {
	return func(*File) (Identity, error) { return Identity{}, errors.New(why) }
}

func TestOnlyMigrateTouchesAnOlderFile(t *testing.T) {
	path := closedCampaign(t)
	before := contents(t, path)
	AddMigration(t, "CREATE TABLE later (id INTEGER)")
	_, err := Open(path)
	require.ErrorIs(t, err, ErrOlder)
	reader, err := OpenToRead(path)
	require.NoError(t, err)
	assert.Equal(t, "Ana", anasName(t, reader))
	require.NoError(t, reader.db.QueryRow("SELECT count(*) FROM later").Scan(new(int)), "it reads as if it were up to date")
	require.Error(t, reader.Commit("Rename", ana("Bo")))
	require.ErrorContains(t, reader.NotePrinted(nil), "older format")
	require.NoError(t, reader.Close())
	assert.Equal(t, []string{"game.holoscreen"}, filesBeside(t, path))
	assert.Equal(t, before, contents(t, path))

	require.NoError(t, Migrate(path, keepNothing))
	require.NoError(t, Migrate(path, failToKeep("it ran again")))
	f, err := Open(path)
	require.NoError(t, err)
	assert.Equal(t, "Ana", anasName(t, f))
	_, err = f.db.Exec("INSERT INTO later VALUES (1)")
	require.NoError(t, err)
	assert.NoError(t, f.Close())
}

func TestAFailedMigrationLeavesTheFileAsItWas(t *testing.T) {
	for want, c := range map[string]struct {
		statements string
		keep       func(*File) (Identity, error)
	}{
		"nothing_of_the_kind":          {"DELETE FROM characters; DROP TABLE nothing_of_the_kind", keepNothing},
		"refer to one that is missing": {"INSERT INTO combatants VALUES ('seat', 'nowhere', 'ana', '{}')", keepNothing},
		"no room for a backup":         {"DELETE FROM characters", failToKeep("no room for a backup")},
	} {
		t.Run(want, func(t *testing.T) {
			path := closedCampaign(t)
			before := contents(t, path)
			AddMigration(t, c.statements)
			require.ErrorContains(t, Migrate(path, c.keep), want)
			assert.Equal(t, before, contents(t, path))
		})
	}
}
