package exchange

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/table"
)

func withClocks(t *testing.T) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "m20", "pc Ana", "clock Debt filled=2 shown=yes", "clock Betrayal", "scene Vault", "clock Alarm segments=4 filled=1 shown=yes", "live", "tick Alarm",
		"scene Roof", "clock Storm shown=yes")
}

func TestClocksArriveWithTheirSceneOrTheCampaign(t *testing.T) {
	exported, g := whole(t, withClocks(t), JSON), tabletest.New(t, "m20")
	assert.Empty(t, bring(t, g, exported, table.Refuse).Warnings)
	assert.Equal(t, exported, whole(t, g, JSON))
	assert.Equal(t, []string{"Alarm: 1 of 4, shown", "Debt: 2 of 6, shown, the campaign's", "Betrayal: 0 of 6, secret, the campaign's"}, g.Do("scene Vault", "clock").Lines)

	played := tabletest.New(t, "m20", "pc Bo", "clock Debt", "clock Betrayal")
	bring(t, played, exported, table.KeepBoth)
	assert.Len(t, played.Clocks(), 3, "Debt (2) is new, and Betrayal is not")
	assert.Empty(t, playersView(t, played).Clocks)

	_, err := tabletest.New(t, "m20").Table.Do(table.Import{Items: plan(t, g, strings.Replace(exported, `"segments": 4`, `"segments": 0`, 1)).Items[1:]})
	assert.ErrorContains(t, err, "segments")
}

func TestThePlayersExportHasOnlyTheClocksOnTheirScreen(t *testing.T) {
	g := withClocks(t)
	export := Export{Selection: g.Bundles().Everything()}
	assert.Contains(t, render(t, g, export, Markdown), "- **Betrayal:** 0 of 6 *(GM only)*")
	export.Public = true
	told := render(t, g, export, Markdown)
	assert.Contains(t, told, "## Clocks\n\n- **Alarm:** 2 of 4\n- **Debt:** 2 of 6\n")
	assert.NotRegexp(t, "Betrayal|Storm", told)
}
