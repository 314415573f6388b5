package gurps_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

func TestStockNPCsAreLegalAndArmed(t *testing.T) {
	g := play(t)
	for _, stock := range g.Rules().Catalog(rules.Antagonists) {
		g.Do(fmt.Sprintf("npc %q from=%q", "A "+stock.Name, stock.Name))
		sheet := g.Sheet("A " + stock.Name)
		assert.Empty(t, sheet.Problems, stock.Name)
		assert.GreaterOrEqual(t, sheet.Attacks[0].Bonus.Total.Value(), 10, stock.Name)
	}
	assert.Equal(t, []string{"Fallen"}, g.Conditions("A Sith Lord"))
}

func TestEveryPieceOfGearAndEveryTopicIsComplete(t *testing.T) {
	g := play(t, "pc Bare")
	plain := len(g.Sheet("Bare").Stats())
	for _, item := range g.Rules().Catalog(rules.Gear) {
		g.Do(fmt.Sprintf("give Bare %q", item.Name))
		assert.Equal(t, !item.House, g.Value("Bare", "dr") > 0 || len(g.Sheet("Bare").Stats()) > plain, item.Name)
		g.Do("undo")
	}
	for _, topic := range g.Rules().Catalog(rules.Topics) {
		assert.NotContains(t, topic.Summary, "{", topic.Name)
	}
}

// master has Ana learn everything that a person can.
func master(g *tabletest.Game) {
	for _, thing := range g.Rules().Catalog(rules.Learnable) {
		if thing.Name != "Droid" && thing.Name != "Animal" {
			g.Do(fmt.Sprintf("learn Ana %q %d", thing.Name, max(1, thing.Ranks)))
		}
	}
}

func TestEveryActionResolvesOnAnyTargetAnyway(t *testing.T) {
	g := play(t)
	master(g)
	g.Do(duel...)
	ana, bo := g.Character("Ana").ID, g.Character("Bo").ID
	for _, actor := range []model.ID{ana, bo} {
		actions, err := g.Actions().Of(actor)
		require.NoError(t, err)
		var names []string
		for _, action := range actions {
			assert.NotContains(t, names, action.Name)
			names = append(names, action.Name)
			for _, targets := range [][]model.ID{nil, {ana}, {bo}, {bo, ana}} {
				if len(targets) < action.MinTargets || len(targets) > action.MaxTargets {
					continue
				}
				attempt := table.Use{Actor: actor, Action: action.Name, Targets: targets, Anyway: true}
				_, err := g.Table.Do(table.Odds{Use: attempt})
				require.NoError(t, err, action.Name)
				_, err = g.Table.Do(attempt)
				require.NoError(t, err, action.Name)
				g.Do("undo")
			}
		}
	}
}

func TestEveryLevelOfEveryPathAddsSomething(t *testing.T) {
	g := play(t)
	for _, path := range g.Rules().Catalog(rules.Learnable) {
		if path.Group != "Paths" {
			continue
		}
		var seen []string
		for level := 1; level <= path.Ranks; level++ {
			g.Do(fmt.Sprintf("learn Ana %q %d", path.Name, level))
			actions, err := g.Actions().Of(g.Character("Ana").ID)
			require.NoError(t, err)
			known := ""
			for _, action := range slices.DeleteFunc(actions, func(a rules.Action) bool { return a.Unknown }) {
				known += fmt.Sprint(action.Name, action.Facts)
			}
			assert.NotContains(t, seen, known, "%s %d", path.Name, level)
			seen = append(seen, known)
		}
	}
}
