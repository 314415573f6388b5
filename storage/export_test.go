package storage

import (
	"database/sql"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// AddMigration makes a next format for the length of a test.
func AddMigration(t *testing.T, statements string) {
	released := migrations
	migrations = append(slices.Clone(released), statements)
	t.Cleanup(func() { migrations = released })
}

// Version is the current format's.
func Version() int { return len(migrations) }

// AssertNoFieldIsLost wants every record of a campaign to be read with no field left over.
func AssertNoFieldIsLost(t *testing.T, path string) {
	f, err := OpenToRead(path)
	require.NoError(t, err)
	defer func() { assert.NoError(t, f.Close()) }()
	for _, assertWhole := range []func(*testing.T, *File){
		campaigns.assertWhole, characters.assertWhole, scenes.assertWhole, combatants.assertWhole, entries.assertWhole, pages.assertWhole,
		battleMaps.assertWhole, marks.assertWhole, fog.assertWhole, table[int64, undoStep]{name: "undo"}.assertWhole,
	} {
		assertWhole(t, f)
	}
}

func (t table[K, V]) assertWhole(test *testing.T, f *File) {
	count := 0
	require.NoError(test, eachRow(f.db, func(rows *sql.Rows) error {
		var data string
		require.NoError(test, rows.Scan(&data))
		count++
		decoder := json.NewDecoder(strings.NewReader(data))
		decoder.DisallowUnknownFields()
		return decoder.Decode(new(V))
	}, "SELECT data FROM "+t.name), t.name)
	assert.Positive(test, count, t.name)
}
