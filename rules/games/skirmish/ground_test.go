package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/groundtest"
	"holoscreen/model"
	"holoscreen/rules"
)

type floor = groundtest.Floor

var yes, no = model.Switch(true), model.Switch(false)

func TestTheScaleAndTokensFollowTheSticks(t *testing.T) {
	g := bridge(t, "house inches=yes", "learn Rex Leader", "learn Droid Huge")
	m := groundtest.On(t, g)
	assert.Equal(t, rules.Scale{Unit: "in", Cell: 1, Lengths: []rules.Length{
		{Name: "Short", Distance: 3}, {Name: "Medium", Distance: 5}, {Name: "Long", Distance: 7},
	}}, m.Scale())
	assert.Equal(t, rules.Footprint{Cells: 1, Speed: 5, Aura: 7}, m.Footprint(g.Character("Rex")))
	assert.Equal(t, rules.Footprint{Cells: 3, Speed: 5}, m.Footprint(g.Character("Droid")))
	g.Do("effect Rex Confused")
	assert.Zero(t, m.Footprint(g.Character("Rex")).Aura)
}

func TestAimsGrowWithTheActionsSpent(t *testing.T) {
	m := groundtest.On(t, bridge(t, "house inches=yes", "give Obi Grenade"))
	for line, want := range map[string]rules.Aim{
		"Obi Lightsaber": {Touch: true}, "Obi Lightsaber Combat": {Touch: true}, "Obi Lightsaber running=yes": {Range: 5},
		"Obi Telekinesis": {Range: 9, Bands: []float64{3, 6}}, "Obi Telekinesis power=3": {Range: 21, Bands: []float64{7, 14}},
		"Obi Force Leap power=2": {Range: 5}, "Obi Mind Trick": {Range: 7}, "Obi Force Push": {Range: 7}, "Obi Activate": {},
		"Obi Grenade": {Shape: rules.Burst, Range: 27, Radius: 3, Bands: []float64{3, 6, 9, 12, 15, 18, 21, 24}},
	} {
		assert.Equal(t, want, m.AimOf(line), line)
	}
}

func TestAShotGetsItsBandCoverAndMelee(t *testing.T) {
	m := groundtest.On(t, bridge(t))
	for cells, band := range map[int]int{3: 1, 4: 2, 6: 2, 7: 3, 9: 3} { // Short is three cells
		survey := m.SurveyOf("Obi Telekinesis on Thug", floor{"Obi": {}, "Thug": {X: cells}})
		assert.Equal(t, model.Values{"band": model.Number(band), "cover": no, "engaged": no}, survey.Inputs, cells)
		assert.Empty(t, survey.Barred)
	}
	assert.Equal(t, "Thug is 25 cm away, and Telekinesis reaches 22.5", m.SurveyOf("Obi Telekinesis on Thug", floor{"Obi": {}, "Thug": {X: 10}}).Barred)

	survey := m.SurveyOf("Rex Rifle on Thug", floor{"Rex": {}, "Thug": {X: 8, Seen: rules.Covered}, "Obi": {X: 9}})
	assert.Equal(t, model.Values{"band": model.Number(2), "cover": yes, "engaged": yes}, survey.Inputs)
	assert.Equal(t, no, m.SurveyOf("Rex Rifle on Thug", floor{"Rex": {}, "Thug": {X: 8}, "Goon": {X: 9}}).Inputs["engaged"], "beside a friend")

	walled := floor{"Obi": {}, "Thug": {X: 2, Seen: rules.Blocked}}
	assert.Equal(t, "Obi has no line of sight to Thug", m.SurveyOf("Obi Force Push on Thug", walled).Barred)
	assert.Empty(t, m.SurveyOf("Obi Mind Trick on Thug", walled).Barred)
}

func TestOnlyFoesWhoStillFightOutnumber(t *testing.T) {
	g := bridge(t)
	scrum := floor{"Obi": {}, "Thug": {X: 1}, "Goon": {Y: 1}, "Droid": {X: -1}, "Rex": {X: 2}, "Cody": {X: 3}}
	assert.Equal(t, model.Values{"foes": model.Number(2), "allies": model.Number(1)}, groundtest.On(t, g).SurveyOf("Obi Lightsaber on Thug", scrum).Inputs)
	g.Do("hurt Goon 2")
	assert.Equal(t, model.Number(1), groundtest.On(t, g).SurveyOf("Obi Lightsaber on Thug", scrum).Inputs["foes"])
	assert.Equal(t, model.Values{"contact": yes}, groundtest.On(t, g).SurveyOf("Obi Force Push on Thug", scrum).Inputs)
}

func TestALeaderReachesLong(t *testing.T) {
	m := groundtest.On(t, bridge(t, "learn Rex Leader", "learn Droid Leader"))
	assert.Equal(t, model.Values{"leader": yes}, m.SurveyOf("Cody Activate", floor{"Rex": {}, "Cody": {X: 7}}).Inputs)
	assert.Equal(t, model.Values{"leader": no}, m.SurveyOf("Cody Activate", floor{"Rex": {}, "Cody": {X: 8}, "Droid": {X: 9}}).Inputs)
	assert.Zero(t, m.SurveyOf("Cody Activate", floor{"Cody": {}}), "the Leader is off the map")
	assert.Equal(t, model.Values{"target_leader": no}, m.SurveyOf("Obi Force Disarm on Thug", floor{"Obi": {}, "Thug": {X: 2}, "Droid": {X: 10}}).Inputs)
}

func TestAPushOrARecoilMovesTheTarget(t *testing.T) {
	m := groundtest.On(t, bridge(t))
	assert.InDelta(t, 7.5, m.Push("Obi Force Push on Thug resist=1 check=1"), exact)
	assert.Zero(t, m.Push("Obi Force Push on Thug resist=6"))
	assert.InDelta(t, 2.5, m.Push("Obi Lightsaber on Thug check=1 resist=4"), exact, "7 against 5, on an odd die")
}

const hall = "map Hall size=30x10"

func TestWhoeverLosesAMeleeRecoils(t *testing.T) {
	g := bridge(t, "learn Obi Shien", "set Thug combat=3", hall, "token Obi Thug 5,2 6,2")
	for line, want := range map[string][2]float64{
		"Thug Unarmed on Obi check=2 resist=1": {5.5, 7.5},
		// A tie at 7, and then Obi's 7 against 5 or 8.
		"Thug Unarmed on Obi check=4 resist=1,2 react=Riposte reaction=1": {5.5, 7.5},
		"Thug Unarmed on Obi check=4 resist=1,5 react=Riposte reaction=1": {4.5, 6.5},
	} {
		g.Do("use " + line)
		assert.Equal(t, want, [2]float64{figure(g, "Obi").Seat.Token.At.X, figure(g, "Thug").Seat.Token.At.X}, line)
		g.Do("undo")
	}
}

func TestEachModelHasItsOwnCoverAndLeader(t *testing.T) {
	g := bridge(t, "give Rex Grenade", "learn Droid Leader", hall, "token Rex Thug Goon Droid 2,2 4,2 0,2 10,2", "wall 1,2.7 1,4")
	// 3 + 4 against 6 + 1, less 1 for Goon's cover.
	assertTry(t, g, "Rex Grenade on Thug Goon check=3 resist=6", "Tie", "Miss")
	assertTry(t, g, "Rex Grenade on Thug Goon cover=no check=3 resist=6", "Tie", "Tie")
	// Long is 7.2 cells, so only Thug passes on a 4.
	assertTry(t, g, "Thug Morale on Thug Goon check=4,4,4", "Stands firm", "Fled")
}

func TestADeflectedShotIsMeasuredFromTheJedi(t *testing.T) {
	const shot = "Droid Rifle on Obi check=1 reaction=1 "
	g := bridge(t, hall, "token Obi Droid Thug Goon 2,2 0,2 12,2 2,8", "wall 0,6 6,6")
	assert.Equal(t, []string{"Obi: Return Shot", "Obi: Return Shot at Thug"}, offered(g.Do("use "+shot+"resist=6")))
	g.Refused("use "+shot+"resist=6 deflect_at=Goon", "Obi has no line of sight to Goon")
	// 1 + 6, less 1 for the second band, against 5 + 1.
	assertTry(t, g, shot+"resist=6,5 deflect_at=Thug", "Deflected at any target", "Tie")
	assertTry(t, g, shot+"resist=6,5 deflect_at=Thug return_band=1", "Deflected at any target", "Gone to ground")
}

func TestAMapShowsWhoIsNearAGoryDeath(t *testing.T) {
	g := bridge(t, "add Pirate", hall, "token Rex Thug Goon Pirate 2,2 5,2 12,2 13,2")
	assert.Equal(t, []string{"Goon: Morale"}, offered(g.Do("use Rex Rifle on Thug check=6 resist=1")))
	assertConditions(t, g, "Goon", "Morale due")
	assertConditions(t, g, "Pirate")
}

func TestControlEndsBeyondLongButNotBehindAWall(t *testing.T) {
	g := bridge(t, hall, "wall 6,0 6,10", "token Obi Thug 2,2 4,2", control, "token Thug 9,2")
	assertConditions(t, g, "Thug", "Controlled")
	g.Do("token Thug 10,2")
	assertConditions(t, g, "Thug")
	g.Do("undo", "house control_range=no", "token Thug 20,2")
	assertConditions(t, g, "Thug", "Controlled")
}

func TestALeaderWhoHasSurrenderedHasNoReach(t *testing.T) {
	g := bridge(t, "learn Rex Leader", "surrender Rex")
	assert.Zero(t, g.Rules().Footprint(g.Character("Rex")).Aura)
}
