package storage

import (
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func TestACopyKeepsAPagesPicturesAndNoOthers(t *testing.T) {
	f, rows, path := create(t, tempPath(t)), Rows{}, tempPath(t)
	used, unused := rows.AddPicture([]byte("used")), rows.AddPicture([]byte("unused"))
	rows.Pages = map[model.ID]*model.Page{"a": {ID: "a", Title: "A", Pictures: map[string]model.Picture{"map.png": used}}, "b": {ID: "b", Title: "B"}}
	require.NoError(t, f.Commit("Write", rows))
	require.NoError(t, f.CopyTo(t.Context(), path))
	copied, err := Open(path)
	require.NoError(t, err)
	_, err = copied.Picture(used)
	require.NoError(t, err)
	_, err = copied.Picture(unused)
	require.ErrorContains(t, err, "missing")
	require.NoError(t, copied.Close())
}
