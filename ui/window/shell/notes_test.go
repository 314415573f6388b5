package shell

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestATableInAPageIsDrawnInColumnsWithItsLinks(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes+`
npc Vex
page Rumours tonight=yes text="| d6 | Rumour |\n|---|---|\n| 1-5 | Pay 3d6*10 or 2d4*5 |\n| 6 | Vex |"`)
	g.sees("Pay 3d6*10 or 2d4*5")
	g.doesNotSee("|")
	assert.InDelta(t, g.at("d6").Y, g.at("Rumour").Y, 0.1)
	assert.Greater(t, g.at("Vex").X, g.at("1-5").X)
	assert.Greater(t, g.at("Vex").Y, g.at("1-5").Y)
	g.click("Vex")
	g.sees("Hit dice")
}
