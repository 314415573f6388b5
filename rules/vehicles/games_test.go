package vehicles_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

// TestEveryGameRollsItsOwnChecks plays one chase in each. The dice are the least that succeed, or that are great.
func TestEveryGameRollsItsOwnChecks(t *testing.T) {
	for game, c := range map[string]struct {
		sheet                          string
		near, far, raider              float64
		hit, fails, flies, great, mend int
	}{
		// Gunner +4 and pilot +5, above DC 10, 15 and 20. Engineer +2. The crew has +4.
		"m20": {"species=Human class=Soldier str=10 dex=14 mnd=10 hp_rolls=6", 0.7, 0.45, 0.7, 7, 5, 6, 16, 9},
		// AGI 3 and pilot +4, to meet 10, 15 and 20. WILL 2. The crew has +4.
		"d20": {"agi=3 will=2", 0.7, 0.45, 0.75, 7, 5, 6, 16, 8},
		// Control 3 and pilot +4, to meet 7, 10 and 13. Technology 3. The crew has +3.
		"d10": {"intellect=3", 0.7, 0.4, 0.7, 4, 2, 3, 9, 4},
		// Beam Weapons 12, or 10 at long range. Piloting 12 and handling 1, or 9 to be great. IQ 10. The crew has 12.
		"gurps": {"beam_weapons=12 piloting=12", 160.0 / 216, 0.5, 160.0 / 216, 12, 14, 13, 9, 10},
	} {
		t.Run(game, func(t *testing.T) {
			g := tabletest.New(t, game, "pc Ana "+c.sheet, "pc Bo "+c.sheet)
			g.Do(launch...)
			assert.InDelta(t, c.near, chance(g, "Bo Fire on Raider"), 1e-9)
			assert.InDelta(t, c.raider, chance(g, "Raider Fire on Kestrel"), 1e-9)
			g.Do("set Kestrel position=3")
			assert.InDelta(t, c.far, chance(g, "Bo Fire on Raider"), 1e-9)
			g.Do("set Kestrel position=5")
			g.Refused("use Bo Fire on Raider", "Raider is 5 away, and Turret reaches 4")

			g.Do("set Kestrel position=2", fmt.Sprint("use Bo Fire on Raider damage=11 check=", c.hit))
			g.Values("Raider", map[string]int{"shields": 0, "hull": 14})

			for _, move := range [][2]int{{c.flies, 5}, {c.great, 10}, {c.fails, 11}} {
				g.Do(fmt.Sprint("use Ana Flee check=", move[0]))
				assert.Equal(t, move[1], position(g, "Kestrel"))
			}
			g.Do("set Raider position=9", fmt.Sprint("use Ana Close on Raider check=", c.flies))
			assert.Equal(t, 9, position(g, "Kestrel"))

			boost := fmt.Sprint(`use Bo "Boost Shields" damage=4 check=`, c.mend)
			g.Do("set Kestrel shields=3")
			g.Refused(boost, "is for the engineer")
			g.Do("board Bo Kestrel station=engineer", boost)
			assert.Equal(t, 7, g.Value("Kestrel", "shields"))
		})
	}
}

func TestAnAffinityForPilotingRerollsOnlyThePilotsChecks(t *testing.T) {
	g := belt(t, "set Ana species=Duros", "use Ana Flee check=1 reroll=10")
	assert.Equal(t, 5, position(g, "Kestrel"))
	g.Do("undo", "board Bo Kestrel station=engineer", "board Ana Kestrel station=gunner")
	assert.Empty(t, g.Do("use Ana Fire on Raider check=1").Offers)
}

func TestAForcePointAddsToAStationsCheckInGURPS(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Ana piloting=10 force_points=2", "pc Bo", `write Bo skill "Mechanic (Starships)" level=14 attribute=iq`)
	g.Do(launch...)
	g.Do("use Ana Flee spend=1 check=15") // 10, 1 for handling and 4 for the point
	assert.Equal(t, 5, position(g, "Kestrel"))
	assert.Equal(t, 1, g.Value("Ana", "force_points"))

	g.Do("board Bo Kestrel station=engineer", "set Kestrel shields=0")
	assert.InDelta(t, 196.0/216, chance(g, `Bo "Boost Shields"`), 1e-9)
}

func TestSkirmishHasNoVehicles(t *testing.T) {
	tabletest.New(t, "skirmish").Refused("vehicle Tank", "no rules for vehicles")
}
