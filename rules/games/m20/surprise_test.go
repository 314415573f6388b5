package m20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnUnawareJediNeitherNegatesNorDeflects(t *testing.T) {
	for _, c := range []struct {
		lines []string
		hp    int
	}{
		{[]string{"start Kira=1 Sol=20"}, 24 - 4},
		{[]string{"start Kira=1 Sol=20 surprised=party"}, 24 - 7},
		{[]string{"start Kira=1 Sol=20", "hide Sol"}, 24 - 7},
		{[]string{"start Kira=1 Sol=20", "surrender Kira"}, 24 - 7},
		{[]string{"start Kira=1 Sol=20 surprised=party", "hide Sol", "house surprise_defense=no"}, 24 - 4},
	} {
		g := play(t, kira, sol, "give Sol Blaster", "learn Kira Negate", "react Kira Negate always", "fight Hall", "add Kira", "add Sol side=foes")
		g.Do(c.lines...)
		g.Do("use Sol Blaster on Kira check=19 damage=6")
		g.Values("Kira", values{"hp": c.hp})
		assert.Equal(t, c.hp == 24-4, g.Character("Kira").Has("Can deflect"), c.lines)
	}
}
