package games_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
)

func TestAShotIntoTheDarkIsPenalisedOrRefused(t *testing.T) {
	for id, game := range map[string]struct {
		gun     string
		penalty int
	}{"m20": {"Blaster Pistol", 4}, "d20": {"Blaster", 2}, "d10": {"Blaster Pistol", 4}, "gurps": {"Blaster Pistol", 6}, "skirmish": {"Rifle", 2}} {
		t.Run(id, func(t *testing.T) {
			g := tabletest.New(t, id, "pc Ana", "npc Vex", fmt.Sprintf("give Ana %q", game.gun), "scene Yard", "add Ana", "add Vex",
				"map Yard size=9x9", "token Ana 2,4", "token Vex 4,4")
			shot := fmt.Sprintf("Ana %q on Vex", game.gun)
			byDay, hindered := g.Odds(shot), g.Odds(fmt.Sprint(shot, " mod=-", game.penalty))
			require.NotEqual(t, byDay, hindered)

			g.Do("dark on")
			assert.Equal(t, hindered, g.Odds(shot))
			g.Do("light 5,4 radius=1")
			assert.Equal(t, byDay, g.Odds(shot))
			g.Do("undo", "house darkness=0")
			assert.Equal(t, byDay, g.Odds(shot))
			g.Do("house darkness_refuses=yes")
			g.Refused("use "+shot, "Ana cannot see Vex in the dark")
		})
	}
}
