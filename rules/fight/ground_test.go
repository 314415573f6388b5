package fight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// lowest has every die come up 1, so that no power is resisted.
type lowest struct{}

func (lowest) Throw(request rules.Request) (throw rules.Throw, _ error) {
	throw.Sum, _ = request.Dice.Bounds()
	return throw, nil
}

// wall runs down from the top of the map.
func wall(x, length float64) model.Mark {
	return model.Mark{Kind: model.Wall, Points: []model.Point{model.Pt(x, 0), model.Pt(x, length)}}
}

// hall is 20 × 3 cells of 5 feet, with Ana and Thug four cells apart in its middle row. The campaign has no map.
func hall(t *testing.T, walls ...model.Mark) (f *fight.Fight, ana, thug *rules.Figure) {
	g := tabletest.New(t, "d20", "house cover=4 push_feet=15 range=30", "pc Ana str=4 agi=3 will=5 cha=3", "give Ana Blaster", "learn Ana Force Push", "learn Ana Choke",
		"npc Thug max_hp=100", "fight Hall", "add Ana", "add Thug", "start Ana=20 Thug=1")
	f = g.Fight()
	ana, thug = f.Order[0], f.Order[1]
	ana.Seat.Token, thug.Seat.Token = model.Token{Placed: true, At: model.Pt(1.5, 1.5)}, model.Token{Placed: true, At: model.Pt(5.5, 1.5)}
	f.Dice, f.Ground = lowest{}, board.NewGround(f.Rules, board.NewWalls(board.Plane{Columns: 20, Rows: 3, Grid: model.Squares, Scale: f.Rules.Scale()}, walls), f.Order)
	return f, ana, thug
}

func attempt(actor *rules.Figure, action string, targets ...*rules.Figure) rules.Attempt {
	return rules.Attempt{Actor: actor, Action: action, Targets: targets}
}

func TestAShotOutOfSightOrRangeIsRefused(t *testing.T) {
	f, ana, thug := hall(t, wall(3, 3))
	shot, refusal := attempt(ana, "Blaster Pistol", thug), rules.Refusal("Ana has no line of sight to Thug")
	assert.Equal(t, refusal, f.Use(shot, false))
	assert.Equal(t, refusal, f.Declare(shot, model.Full, false))
	done, err := f.Try(new(shot))
	require.NoError(t, err)
	assert.False(t, done)
	assert.Empty(t, f.Log)
	require.NoError(t, f.Use(shot, true))

	f, ana, thug = hall(t)
	thug.Seat.Token.At.X = 8.5
	assert.Equal(t, rules.Refusal("Thug is 35 ft away, and Blaster Pistol reaches 30"), f.Use(attempt(ana, "Blaster Pistol", thug), false))
	ana.Seat.Token = model.Token{}
	assert.NoError(t, f.Use(attempt(ana, "Blaster Pistol", thug), false), "the ground says nothing of one who is not on it")
}

func TestCoverIsATermOfItsOwn(t *testing.T) {
	f, ana, thug := hall(t, wall(5, 1.3))
	shot := attempt(ana, "Blaster Pistol", thug)
	shot.Modifier = 1
	require.NoError(t, f.Use(shot, false))
	assert.Subset(t, f.Log[0].Rolls[0].Bonus, model.Total{{Source: "Modifier", Amount: 1}, {Source: "Cover", Amount: -4, House: true}})
}

func TestADeclaredResultIgnoresCover(t *testing.T) {
	f, ana, thug := hall(t, wall(5, 1.3))
	resolved := &watcher{Referee: f.Rules.Referee}
	f.Rules = &rules.Set{Game: f.Rules.Game, Referee: resolved, Hooks: f.Rules.Hooks}
	require.NoError(t, f.Declare(attempt(ana, "Blaster Pistol", thug), model.Full, false))
	assert.Equal(t, model.Full, f.Log[0].Results[0].Grade)
	assert.Empty(t, resolved.groundTerms)
}

// watcher gathers the ground's terms in all the attempts that are resolved.
type watcher struct {
	rules.Referee
	groundTerms model.Total
}

func (w *watcher) Resolve(r *rules.Resolution, attempt *rules.Attempt) {
	w.groundTerms = append(w.groundTerms, attempt.GroundTerms...)
	w.Referee.Resolve(r, attempt)
}

func TestAPushMovesATokenUntilAWallStopsIt(t *testing.T) {
	for want, walls := range map[float64][]model.Mark{8.5: nil, 6.5: {wall(7, 3)}} {
		f, ana, thug := hall(t, walls...)
		require.NoError(t, f.Use(attempt(ana, "Force Push", thug), false))
		assert.Equal(t, model.Pt(want, 1.5), thug.Seat.Token.At)
	}
}

func TestAPushOutOfRangeEndsAHold(t *testing.T) {
	f, ana, thug := hall(t)
	require.NoError(t, f.Use(attempt(ana, "Force Choke", thug), true))
	require.NotEmpty(t, f.Holds())
	bo := &rules.Figure{Character: ana.Fresh(), Seat: model.Combatant{Side: model.Party, Token: model.Token{Placed: true, At: model.Pt(2.5, 1.5)}}}
	bo.ID = model.NewID()
	require.NoError(t, f.Join(bo, rules.Call{}))
	require.NoError(t, f.Use(attempt(bo, "Force Push", thug), true))
	assert.Empty(t, f.Holds())
	assert.Equal(t, "loses hold of Thug: out of range", f.Log[len(f.Log)-1].Text)
}

func TestEachSimulatedFightHasTokensOfItsOwn(t *testing.T) {
	f, _, original := hall(t)
	simulation, other := rules.NewSimulation(f.Rules, f.Situation), rules.NewSimulation(f.Rules, f.Situation)
	simulated, ana, thug := fight.Simulate(simulation, f.Rules, lowest{}, rules.Choices{}), simulation.Figures[0], simulation.Figures[1]
	for range 2 {
		done, err := simulated.Try(new(attempt(ana, "Force Push", thug)))
		require.NoError(t, err)
		require.True(t, done)
		assert.Equal(t, model.Pt(8.5, 1.5), thug.Seat.Token.At)
		assert.Equal(t, model.Pt(5.5, 1.5), original.Seat.Token.At)
		assert.Equal(t, model.Pt(5.5, 1.5), other.Figures[1].Seat.Token.At)
		simulation.Reset()
	}
}

func TestABurstCatchesItsThrower(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Han class=Scoundrel str=10 dex=10 hp_rolls=2", "give Han Frag Grenade", "fight Hangar", "add Han", "add Stormtrooper x1",
		"map Deck size=20x15", "token Han 5,5", "token Stormtrooper 1 6,5")
	g.Do("use Han Frag Grenade toward=6,5 check=19 damage=6")
	assert.Equal(t, 6, g.Value("Han", "hp"))
}
