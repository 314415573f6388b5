package d10_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHoursAddUpToNights(t *testing.T) {
	const night = 5 + 2
	for _, c := range []struct {
		healed int
		lines  []string
	}{
		{night, []string{"pass 4h", "pass 4h"}},
		{night, []string{"pass 8h", "pass 8h", "pass 8h"}},
		{night, []string{"rest", "pass 16h"}},
		{2 * night, []string{"rest", "pass 16h", "pass 8h"}},
		{2 * night, []string{"rest", "rest"}},
		{-1, []string{"pass 4h", "hurt Jo 1", "pass 4h"}},
		{2*night - 1, []string{"rest", "hurt Jo 1", "pass 8h"}},
		{2 * night, []string{"use Jo Tend Wounds check=10", "pass 10m", "rest"}},
		{3 * night, []string{"use Jo Tend Wounds check=10", "rest", "rest"}},
		{night, []string{"use Jo Trance check=9", "pass 2h", "pass 2h"}},
		{2 * night, []string{"use Jo Trance check=9", "use Jo Tend Wounds check=10", "pass 4h", "pass 4h"}},
		{night + night/2, []string{"pass 4h care=yes", "pass 4h"}},
	} {
		g := duel(t)
		g.Do("hurt Jo 38")
		g.Do(c.lines...)
		assert.Equal(t, 20+c.healed, g.Value("Jo", "hp"), c.lines)
	}
}

func TestShortStretchesAddUpToADayForDailyLimits(t *testing.T) {
	g := duel(t)
	g.Do("set Jo species=Wookiee", "use Jo Wookiee Rage", "pass 12h", "pass 11h")
	g.Refused("use Jo Wookiee Rage", "already raged today")
	g.Do("pass 1h", "use Jo Wookiee Rage")
}

func TestHarmOfEachRoundGoesOnWhileTimePasses(t *testing.T) {
	g := duel(t)
	g.Do(`set Jo species="Kel Dor" no_mask=yes`) // Toughness 1, and 54 health
	g.Refused("pass 1m health=8", "9d10")
	g.Do("pass 1m health=9")
	g.is("hp", 45)
	g.Do("pass 2m health=10,11")
	g.is("hp", 24)
	g.Do("rest")
	assert.Equal(t, []string{"Down"}, g.Conditions("Jo"))
	g.Do("set Jo no_mask=no", "rest")
	g.is("hp", 5+1)

	g.Do("use Foe Poison harm=1d4", "pass 1m health=25")
	g.Values("Foe", values{"hp": 175})
}
