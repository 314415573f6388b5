package storage

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func TestNamesThatLookLikeSQLStayText(t *testing.T) {
	f := create(t, tempPath(t))
	for _, name := range []string{"Robert'); DROP TABLE characters;--", `" OR ""="`, "?1 :name $x", "NULL"} {
		require.NoError(t, f.Commit(name, ana(name)))
		assert.Equal(t, name, anasName(t, f))
		assertSteps(t, f, name, "")
	}
	assert.NoError(t, f.Check())
}

func TestTheRosterListsAllButCopies(t *testing.T) {
	f := create(t, tempPath(t))
	require.NoError(t, f.Commit("Cast", Rows{Characters: map[model.ID]*model.Character{
		"a": {ID: "a", Name: "Ana", Kind: model.PC, Effects: []model.Effect{{Name: "Prone"}}},
		"b": {ID: "b", Name: "Bex", Kind: model.NPC, Tags: []string{"docks", "old friend"}},
		"c": {ID: "c", Name: "Bex 1", Kind: model.Copy},
	}}))
	roster, err := f.Roster()
	require.NoError(t, err)
	assert.ElementsMatch(t, []model.Listing{
		{ID: "a", Name: "Ana", Kind: model.PC, Unsettled: true},
		{ID: "b", Name: "Bex", Kind: model.NPC, Tags: []string{"docks", "old friend"}},
	}, roster)
}

func TestTheLogIsReadNewestFirst(t *testing.T) {
	f := create(t, tempPath(t))
	rows := Rows{Log: map[int64]*model.Entry{}}
	for i, kind := range []model.EntryKind{model.PlayEntry, model.NoteEntry, model.TurnEntry, model.PlayEntry} {
		rows.Log[int64(i+1)] = &model.Entry{Seq: int64(i + 1), Kind: kind}
	}
	require.NoError(t, f.Commit("Play", rows))
	found, err := f.Log(LogQuery{Limit: 2, Without: []model.EntryKind{model.TurnEntry}})
	require.NoError(t, err)
	assert.Equal(t, []*model.Entry{{Seq: 4, Kind: model.PlayEntry}, {Seq: 2, Kind: model.NoteEntry}}, found)
}

func TestACommitThatFailsAtTheEndWritesNothing(t *testing.T) {
	f := create(t, tempPath(t))
	require.NoError(t, f.Commit("New Ana", ana("Ana")))
	rows := ana("Renamed")
	rows.Combatants = map[model.ID]*model.Combatant{"seat": {ID: "seat", Scene: "nowhere"}}
	require.ErrorContains(t, f.Commit("Dangling", rows), "FOREIGN KEY")
	assert.Equal(t, "Ana", anasName(t, f))
	assertSteps(t, f, "New Ana", "")
	assert.NoError(t, f.Commit("Rename", ana("Anna")))
}

func TestAFullDiskIsExplainedAndCanBeRecoveredFrom(t *testing.T) {
	f := create(t, tempPath(t))
	require.NoError(t, f.Commit("New Ana", ana("Ana")))
	_, err := f.db.Exec("PRAGMA max_page_count = 1") // SQLite raises it to the present size
	require.NoError(t, err)
	require.ErrorContains(t, f.Commit("Grow", ana(strings.Repeat("a", 10*pageSize))), "is full, so nothing was saved")
	assert.Equal(t, "Ana", anasName(t, f))
	assert.NoError(t, f.Commit("Rename", ana("Anna")))
}
