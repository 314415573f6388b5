package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/rules/narrate"
)

func TestEveryGameNamesAndColoursALightsaber(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g := tabletest.New(t, set.ID, "npc Ana", "give Ana Lightsaber", "saber Ana name=New Dawn colour=purple", "describe Ana Lightsaber description=Worn")
			glow := func() model.Colour { return g.Rules().Optics(&rules.Figure{Character: g.Character("Ana")}).Glow.Colour }
			violet := model.Colour{R: 176, G: 72, B: 255}
			assert.Equal(t, "Lightsaber: “New Dawn”, violet · Worn", narrate.Stack(g.Character("Ana").Stacks()[0]))
			assert.Equal(t, violet, glow())
			g.Do("saber Ana new=yes colour=red", "give Ana Lightsaber")
			assert.Equal(t, violet, glow(), "what is added stays on the belt")
			g.Do("wield Ana Lightsaber #2")
			assert.Equal(t, model.RedLight, glow())
			g.Do("stow Ana Lightsaber")
			assert.Zero(t, glow())
		})
	}
}

func TestAPlayersPhoneShowsTheirLightsaber(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "saber Ana name=Dawn colour=green")
	gear := seatPlayers(t, g, "Ana")[0].own().Characters[0].Gear
	assert.Contains(t, gear[0].Description, "“Dawn”, green")
}
