package storage

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func keepNothing(*File) error { return nil }

func TestOnlyMigrateTouchesAnOlderFile(t *testing.T) {
	path := closedCampaign(t)
	before := contents(t, path)
	AddMigration(t, "CREATE TABLE later (id INTEGER)")
	for _, open := range []func(string) (*File, error){Open, OpenToRead} {
		_, err := open(path)
		require.ErrorIs(t, err, ErrOlder)
	}
	assert.Equal(t, before, contents(t, path))

	require.NoError(t, Migrate(path, keepNothing))
	require.NoError(t, Migrate(path, func(*File) error { return errors.New("it ran again") }))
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
		keep       func(*File) error
	}{
		"nothing_of_the_kind":          {"DELETE FROM characters; DROP TABLE nothing_of_the_kind", keepNothing},
		"refer to one that is missing": {"INSERT INTO combatants VALUES ('seat', 'nowhere', 'ana', '{}')", keepNothing},
		"no room for a backup":         {"DELETE FROM characters", func(*File) error { return errors.New("no room for a backup") }},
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
