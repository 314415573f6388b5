package exchange

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
)

func TestALightsaberIsExportedWhole(t *testing.T) {
	from := tabletest.New(t, "d10", "pc Ana", "custom upgrade Pearl damage=3", "give Ana Lightsaber",
		"saber Ana new=yes name=Dawn colour=123456 hilt=double fit=Pearl,Keen", "wield Ana Lightsaber #2", "saber stash name=Dusk fit=Dragite")
	to := tabletest.New(t, "d10")
	bring(t, to, whole(t, from, JSON), table.Refuse)
	assert.Equal(t, from.Character("Ana").Gear, to.Character("Ana").Gear)
	assert.Equal(t, "Dawn", to.Character("Ana").Item("Lightsaber").Saber().Name)
	assert.Equal(t, model.Saber{Name: "Dusk", Parts: []string{"Dragite Lens"}}, to.Stash().Item("Lightsaber").Saber())
}

func TestTheUpgradesOfAnExportOfFormat1GoIntoTheLightsaber(t *testing.T) {
	g, _ := importFormat1(t, "d10", "d10.json")
	before := g.Sheet("Ana").Attacks[0].Bonus.Total
	assert.Contains(t, before, model.Term{Source: "Blue Lens", Amount: 1, House: true})
	g.Do("hand Ana Lightsaber to stash", "hand stash Lightsaber to Ana")
	assert.Equal(t, model.Saber{Maker: "Ana", Parts: []string{"Blue Lens"}}, g.Character("Ana").Item("Lightsaber").Saber())
	assert.Equal(t, before.Value(), g.Value("Ana", "lightsaber_attack"))
}
