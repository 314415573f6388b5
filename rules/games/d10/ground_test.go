package d10_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/groundtest"
	"holoscreen/model"
	"holoscreen/rules"
)

func apart(foe groundtest.Spot) groundtest.Floor { return groundtest.Floor{"Jo": {}, "Foe": foe} }

func TestAimsFollowTheBook(t *testing.T) {
	g := duel(t).start()
	g.Do("house arc_degrees=60", "custom power Gust aim=arc paces=9 dice=1d6")
	m := groundtest.On(t, g.Game)
	for line, want := range map[string]rules.Aim{
		"Jo Lightsaber": {Touch: true}, "Jo Disarm": {Touch: true}, "Jo Heal Other": {Touch: true}, "Jo Mind Trick": {Touch: true},
		"Foe Blaster Rifle": {Range: 24}, "Jo Force Thrust": {Range: 12}, "Jo Force Grip": {Range: 6},
		"Jo Force Slam": {Shape: rules.Arc, Range: 6, Angle: 60}, "Jo Gust": {Shape: rules.Arc, Range: 9, Angle: 60},
		"Jo Force Scream": {Shape: rules.Around, Range: 4}, "Jo Battle Meld": {Shape: rules.Around, Range: 10},
		"Jo Surge": {}, "Jo Projective Telepathy": {}, "Jo Notice": {},
	} {
		assert.Equal(t, want, m.AimOf(line), line)
	}
}

func TestATokensSpeedFollowsItsEffects(t *testing.T) {
	g := duel(t, "Burst of Speed").start()
	assert.Equal(t, rules.Footprint{Cells: 1, Speed: 6}, groundtest.On(t, g.Game).Footprint(g.Character("Jo")))
	g.Do("use Jo Burst of Speed check=5")
	assert.Equal(t, rules.Footprint{Cells: 1, Speed: 18}, groundtest.On(t, g.Game).Footprint(g.Character("Jo")))
}

func TestTheGroundBarsWhatCannotReach(t *testing.T) {
	m := groundtest.On(t, duel(t).start().Game)
	for _, c := range []struct {
		line string
		foe  groundtest.Spot
		want string
	}{
		{"Jo Lightsaber on Foe", groundtest.Spot{X: 1, Y: 1}, ""},
		{"Jo Lightsaber on Foe", groundtest.Spot{X: 2}, "Foe is not adjacent to Jo"},
		{"Jo Force Slam on Foe", groundtest.Spot{X: 6}, ""},
		{"Jo Force Slam on Foe", groundtest.Spot{X: 7}, "Foe is 7 paces away, and Force Slam reaches 6"},
		{"Jo Force Slam on Foe distance=5", groundtest.Spot{X: 7}, ""},
		{"Jo Force Grip on Foe", groundtest.Spot{X: 3, Seen: rules.Blocked}, "Jo has no line of sight to Foe"},
		{"Jo Battle Meditation on Foe", groundtest.Spot{X: 3, Seen: rules.Blocked}, ""},
		{"Jo Projective Telepathy on Foe", groundtest.Spot{X: 300, Seen: rules.Blocked}, ""},
	} {
		assert.Equal(t, c.want, m.SurveyOf(c.line, apart(c.foe)).Barred, c.line)
	}
	assert.Zero(t, m.SurveyOf("Jo Lightsaber on Foe", groundtest.Floor{"Jo": {}}))
}

func TestCoverHampersOnlyShots(t *testing.T) {
	m, floor := groundtest.On(t, duel(t).start().Game), groundtest.Floor{"Foe": {}, "Jo": {X: 1, Seen: rules.Covered}}
	shot := m.SurveyOf("Foe Blaster Rifle on Jo", floor)
	assert.Equal(t, -2, shot.Modifier.Value())
	assert.Equal(t, []string{"1 pace away", "Cover: −2"}, shot.Facts)
	assert.Empty(t, m.SurveyOf("Foe Vibroblade on Jo", floor).Modifier)
}

func TestAThrustHurtsOnlyIfItReachesTheWall(t *testing.T) {
	g := duel(t, "Force Thrust").start()
	m := groundtest.On(t, g.Game)
	assert.Empty(t, m.SurveyOf("Jo Force Thrust on Foe", apart(groundtest.Spot{X: 4})).Inputs)
	assert.Equal(t, model.Values{"obstacle": model.Switch(true), "room": model.Number(2)},
		m.SurveyOf("Jo Force Thrust on Foe", apart(groundtest.Spot{X: 4, Wall: 3})).Inputs)
	// Jo's Force is +8, so these beat the roll by 8 and by 9.
	g.use("Jo Force Thrust on Foe obstacle=yes room=2 check=1 resist=1", "Pushed 2 paces")
	g.use("Jo Force Thrust on Foe obstacle=yes room=2 check=2 resist=1 damage=4", "Pushed 3 paces 4")
	assert.InDelta(t, 3, m.Push("Jo Force Thrust on Foe check=2 resist=1 anyway"), exact)
	assert.Zero(t, m.Push("Jo Force Thrust on Foe check=1 resist=9 anyway"))
}

func TestAThrustIntoSomeoneStandingHurtsAndStopsThere(t *testing.T) {
	const thrust = "Jo Force Thrust on Foe check=2 resist=1 damage=4" // beaten by 9
	for _, c := range []struct {
		lines   []string
		verdict string
		x       float64
	}{
		{[]string{"token Pal 8,5"}, "Pushed 3 paces 4", 7.5},
		{[]string{"token Pal 10,5"}, "Pushed 3 paces 4", 9.5},
		{[]string{"token Pal 11,5"}, "Pushed 3 paces", 10.5},
		{[]string{"token Pal 8,6"}, "Pushed 3 paces", 10.5},
		{[]string{"token Pal 6,5"}, "Pushed 3 paces", 10.5},
		{[]string{"token Pal 8,5", "hurt Pal 99"}, "Pushed 3 paces", 10.5},
	} {
		g := skirmish(t, "Force Thrust")
		g.Do("map M size=20x15", "token Jo 5,5", "token Foe 7,5")
		g.Do(c.lines...)
		g.use(thrust, c.verdict)
		assert.InDelta(t, c.x, g.Fight().Figure(g.Character("Foe").ID).Seat.Token.At.X, exact, c.lines)
	}
}

func TestOneArcCoversAQuarterCircle(t *testing.T) {
	const slam = `use Jo Force Slam on Foe "Goon 1"`
	g := skirmish(t, "Force Slam")
	g.Do("map M size=20x15", "token Jo 8,8", "token Foe 4,8")
	for _, at := range []string{"8,4", "8,12", "5,9"} {
		g.Do(`token "Goon 1" `+at, slam, "undo")
	}
	for _, at := range []string{"12,8", "10,4", "10,12"} {
		g.Do(`token "Goon 1" ` + at)
		g.Refused(slam, "too far apart for one Force Slam")
	}
	g.Do(slam + " anyway")
}

func TestCoverCountsForEachTargetAndForAThrownObject(t *testing.T) {
	g := skirmish(t, "Flurry", "Move Object")
	g.Do("give Jo Blaster Pistol", "map M size=20x15", "token Jo 5,5", "token Foe 9,5", `token "Goon 1" 5,9`, "wall 9,5.7 9,7")
	// Ranged +6, −4 unskilled and −4 for the Flurry.
	g.totals(`Jo Blaster Pistol on Foe "Goon 1" flurry=yes check=5`, 5-2-2, 5-2)
	g.totals("Jo Move Object on Foe check=1,1", 1+8, 1+6-2)
}

func TestBothWeaponsHaveToReach(t *testing.T) {
	g := duel(t)
	g.Do("give Jo Blaster Pistol", `set Jo grip="Two weapons"`, "use Jo Blaster Pistol on Foe distance=5")
	g.Refused("use Jo Blaster Pistol on Foe both=yes distance=5", "reaches only 1")
}
