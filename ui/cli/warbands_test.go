package cli

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
)

func TestShowGivesTheWinnerAndThePoints(t *testing.T) {
	g := tabletest.New(t, "skirmish", "warband Blues add Trooper", "warband Reds add Pirate", "field Blues", "field Reds", "start", "hurt Pirate 2")
	var out bytes.Buffer
	require.NoError(t, showCampaign(&out, g.Table, true))
	var shown map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(out.Bytes(), &shown))
	assert.JSONEq(t, `{"winner": "party", "outright": true, "text": "Victory for Blues, as the last side standing: Blues 20, Reds 0", "scores": [
		{"side": "party", "warband": "Blues", "points": 20, "standing": 1, "models": 1},
		{"side": "foes", "warband": "Reds", "points": 0, "standing": 0, "models": 1}]}`, string(shown["victory"]))
}
