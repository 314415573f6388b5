package view

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

func chase() *Track {
	return &Track{Lead: 6, Vehicles: []Vehicle{
		{Name: "Ambusher", Side: model.Foes, Position: 9, Hidden: true},
		{Name: "Kestrel", Side: model.Party, Position: 7, Fleeing: true},
		{Name: "Wreck", Side: model.Foes, Position: 5, Out: true},
		{Name: "Fighter 10", Side: model.Foes, Position: 4, Up: true},
		{Name: "Fighter 2", Side: model.Foes, Position: 4},
	}}
}

func TestTheEscapeIsTheLeadAheadOfTheFirstFoeThatCounts(t *testing.T) {
	track := chase()
	escape, ok := track.Escape()
	assert.True(t, ok)
	assert.Equal(t, 4+6, escape)
	assert.Equal(t, []int{4, 7, 9}, track.Stops())
	first, last := track.Span()
	assert.Equal(t, [2]int{3, 11}, [2]int{first, last})

	track.Vehicles[1].Fleeing = false
	_, ok = track.Escape()
	assert.False(t, ok)
}

func TestTheLastLaneIsSharedButNeverByTheVehicleThatIsUp(t *testing.T) {
	names := func(most int) [][]string {
		return lists.Map(chase().Lanes(most), func(lane []Vehicle) []string { return lists.Map(lane, func(v Vehicle) string { return v.Name }) })
	}
	assert.Equal(t, [][]string{{"Kestrel"}, {"Wreck"}, {"Ambusher"}, {"Fighter 2"}, {"Fighter 10"}}, names(5))
	assert.Equal(t, [][]string{{"Kestrel"}, {"Fighter 10"}, {"Ambusher", "Fighter 2", "Wreck"}}, names(3))
}

func TestAVehicleThatIsOutSaysWhy(t *testing.T) {
	hit := rules.Badge{Text: "Engines hit"}
	assert.Equal(t, "Destroyed", Vehicle{Out: true, Hull: Gauge{Text: "Destroyed"}, Conditions: []rules.Badge{hit}}.Fate())
	assert.Equal(t, "Disabled", Vehicle{Out: true, Hull: Gauge{Text: "0/20"}, Conditions: []rules.Badge{{Text: "Disabled"}, hit}}.Fate())
	assert.Equal(t, "Escaped", Vehicle{Out: true, Hull: Gauge{Text: "Intact"}, Conditions: []rules.Badge{hit, {Text: "Escaped"}}}.Fate())
}
