package tactics_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
	"holoscreen/rules/tactics"
	"holoscreen/table"
	"holoscreen/table/script"
)

var (
	scenes     = flag.Uint64("scenes", 3, "how many random scenes to play in each game")
	vehiclesIn = flag.Int("scenes.vehicles", 6, "one in so many random scenes has a vehicle")
)

// layouts are the walls of a map of 18 × 9, none of which shuts anyone in for good. $door is one of any kind.
var layouts = [][]string{
	{"wall 5,1 5,6", "wall 11,3 11,9", "wall 8,4 10,4 low", "area 6,0 10,0 10,9 6,9 rough", "area 13,1 16,1 16,4 13,4 cover"},
	{"wall 9,0 9,9", "wall 9,4 9,5 $door", "wall 9,1 9,3 window"},
	{"wall 6,0 6,9", "wall 12,0 12,9", "wall 6,1 6,2 $door", "wall 6,6 6,8 $door", "wall 12,7 12,8 $door", "wall 12,3 12,4 window"},
	{"wall 4,0 4,4 14,4 14,0", "wall 4,9 4,5 14,5 14,9", "wall 9,4 9,5 $door"},
	{"wall 3,1 9,7", "wall 10,6 15,1", "wall 13.3,6.2 16.1,7.9"},
}

const corridor = 3

// randomScene is a game with the lines that made it, for a failure's message.
type randomScene struct {
	*tabletest.Game
	*rand.Rand
	lines []string
}

func (s *randomScene) pick(among ...string) string { return among[s.IntN(len(among))] }

// maybe gives a command one time in so many. Not every game takes every one.
func (s *randomScene) maybe(oneIn int, format string, values ...any) {
	if line := fmt.Sprintf(format, values...); s.IntN(oneIn) == 0 {
		if _, err := script.Do(s.Table, line); err == nil {
			s.lines = append(s.lines, line)
		}
	}
}

func (s *randomScene) anyone() string { return s.pick(s.Order()...) }

func (s *randomScene) names(kind rules.CatalogKind) []string {
	return lists.Map(s.Rules().Catalog(kind), func(o rules.Option) string { return o.Name })
}

func (s *randomScene) cast() {
	stock := s.names(rules.Antagonists)
	s.maybe(1, "fight Test")
	for _, name := range []string{"Ana", "Bo", "Cy"}[:1+s.IntN(3)] {
		s.maybe(1, "generate kind=pc %s level=%d name=%s seed=%d", s.pick("", "force=light"), 1+s.IntN(6), name, s.IntN(1000))
		s.maybe(1, "add %s", name)
	}
	s.maybe(2, "generate force=dark level=3 name=Sith seed=%d", s.IntN(1000))
	s.maybe(1, "add Sith")
	s.maybe(1, "add %q x%d", s.pick(stock...), 1+s.IntN(3))
	for _, how := range []string{"", "hidden", "round=2", "side=neutral", "side=pirates", "side=party"} {
		s.maybe(3, "add %q x1 %s", s.pick(stock...), how)
	}
	s.maybe(5, "befriend %q name=Friend", s.anyone())
	s.maybe(2, "set %q size=%d", s.anyone(), 2+s.IntN(2))
	s.maybe(1, "scene Test manner=%s", model.Manners()[s.IntN(4)])
	s.maybe(1, "scene Test side=party manner=%s distance=%d", model.Manners()[s.IntN(4)], 30*s.IntN(3))
	s.maybe(4, "scene Test surprised=%s", s.pick("party", "foes"))
	s.maybe(3, "custom power Ward %s", s.pick("target=Allies healing=1d6 modifies=Attack amount=5", "aim=ally damage=2d6", "dc=5 modifies=AC amount=6",
		"targets=Several friendly=yes healing=1d modifies=DR amount=9", "time=Free modifies=DR amount=9", "aim=allies modifies=Defense amount=6 rounds=3"))
	s.maybe(1, "learn %s Ward", s.pick("Ana", "Sith"))
	if vehicles := s.names(rules.StockVehicles); len(vehicles) > 0 && s.IntN(*vehiclesIn) == 0 {
		s.maybe(1, "vehicle Ride from=%q party=%s", s.pick(vehicles...), s.pick("yes", "no"))
		s.maybe(1, "add Ride")
		s.maybe(1, "board %q Ride", s.anyone())
		s.maybe(2, "board %q Ride station=passenger", s.anyone())
		s.maybe(2, "add %q x1 %s", s.pick(vehicles...), s.pick("", "side=party", "hidden", "round=2"))
	}
}

func (s *randomScene) ground() {
	s.maybe(1, "map Yard size=18x9 grid=%s", s.pick("square", "square", "hex", "none"))
	at := s.IntN(len(layouts))
	for _, line := range layouts[at] {
		s.maybe(1, "%s", strings.ReplaceAll(line, "$door", s.pick("door", "door open", "door locked", "door secret")))
	}
	for _, who := range s.Fight().Combatants() {
		column := s.IntN(3)
		if who.Seat.Side != model.Party {
			column += 15
		}
		if at != corridor && s.IntN(3) == 0 { // beside the corridor is solid rock
			column = s.IntN(18)
		}
		if s.IntN(12) > 0 || at == corridor {
			s.maybe(1, "token %q %d,%d", who.Name, column, s.IntN(9))
		}
	}
	if who := s.Fight().Figure(s.Character(s.anyone()).ID); who.Seat.Token.Placed && at != corridor {
		on := who.Seat.Token.At
		s.maybe(3, "wall %g,%g %g,%g", on.X, on.Y-0.3, on.X, on.Y+0.3)
	}
	s.maybe(4, "set %q size=2", s.anyone()) // which may put them on another
	s.maybe(4, "dark on")
	s.maybe(3, "light %q radius=3", s.anyone())
}

func (s *randomScene) mishaps() {
	for range 3 {
		s.maybe(2, "effect %q %s", s.anyone(), s.pick("Stunned rounds=2", "Prone", "Disarmed", "Shaken rounds=2"))
		s.maybe(3, "hurt %q %d", s.anyone(), 1+s.IntN(20))
	}
	s.maybe(2, `use %q "Mind Trick" on %q result=success anyway`, s.anyone(), s.anyone())
}

// watch are the hands that note the last round in which anyone went for a foe.
type watch struct {
	tactics.Direct
	struck int
}

func (w *watch) Try(attempt *rules.Attempt) (bool, error) {
	hostile := slices.ContainsFunc(attempt.Targets, func(target *rules.Figure) bool { return rules.Opposed(attempt.Actor, target) })
	done, err := w.Direct.Try(attempt)
	if done && hostile {
		w.struck = w.Scene.Round
	}
	return done, err
}

func standing(f *fight.Fight) (lines []string) {
	for _, who := range f.Combatants() {
		effects := lists.Map(who.Effects, func(e model.Effect) string { return e.Name })
		lines = append(lines, fmt.Sprint(who.Name, " ", who.Side(), " ", f.Rules.Health(who), effects, who.Seat.Token.At))
	}
	return lines
}

// playFights plays one fight for each seed with the same player, and returns how the last ended. Armour may keep one from ending, but the ground may not.
func playFights(t *testing.T, plan *tactics.Plan, seeds ...uint64) []string {
	simulation, dice := rules.NewSimulation(plan.Set, plan.Situation), &rand.PCG{}
	f := fight.Simulate(simulation, plan.Set, rules.Sums{Rand: rand.New(dice)}, plan.Chooser())
	hands := &watch{Direct: tactics.Direct{Fight: f}}
	player := plan.NewPlayer(f, hands, rand.New(dice))
	for _, seed := range seeds {
		simulation.Reset()
		player.Seat(simulation.Figures)
		if dice.Seed(seed, 1); !f.Scene.Running() {
			require.NoError(t, f.Start(nil, f.Surprised()))
		}
		stands := func(side func(model.Side) bool) bool {
			return slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return side(who.Side()) && !player.Beaten(who) })
		}
		for hands.struck = f.Scene.Round; f.Scene.Round <= forecast.MaxRounds && stands(model.Side.Hostile) && stands(func(s model.Side) bool { return s == model.Party }); {
			passed, err := player.TakeTurn()
			if require.NoError(t, err); !passed {
				require.NoError(t, f.Next())
			}
			if !plan.Vehicles && f.Scene.Round > hands.struck+20 {
				require.Fail(t, "a standoff", strings.Join(standing(f), "\n"))
			}
		}
	}
	return standing(f)
}

func (s *randomScene) forecast(t *testing.T) {
	situation, err := s.Scenes().ToForecast(s.Scenes().Open(), false)
	require.NoError(t, err)
	if !situation.Hostile() || !slices.ContainsFunc(situation.Combatants(), func(who *rules.Figure) bool { return who.Seat.Side == model.Party }) {
		return
	}
	if situation.Scene.Running() {
		_, err = forecast.Run(t.Context(), s.Rules(), situation, forecast.Options{Fights: 3})
		require.NoError(t, err)
	}
	plan, err := tactics.NewPlan(t.Context(), s.Rules(), situation)
	require.NoError(t, err)
	require.Equal(t, playFights(t, plan, 6), playFights(t, plan, 1, 2, 3, 4, 5, 6), "what the arena remembers changes nothing")
}

// takeTurn does as the window would for each suggestion, until the turn passes.
func (s *randomScene) takeTurn(t *testing.T) {
	for range 15 {
		found := suggest(t, s.Game)
		s.lines = append(s.lines, fmt.Sprint("# ", found.Text, found.Doors, found.Route.Stops))
		do := func(command table.Command) table.Result {
			result, err := s.Table.Do(command)
			require.NoError(t, err, strings.Join(standing(s.Fight()), "\n"))
			return result
		}
		if found.Walks() {
			provoked := func(e model.Entry) bool { return len(e.Rolls) > 0 }
			if slices.ContainsFunc(do(table.SuggestedWalk(found)).Log, provoked) {
				continue // a foe may have cut it short
			}
			if len(found.Through) > 0 {
				require.Equal(t, found.Route.End(), s.Fight().Figure(found.Mover).Seat.Token.At)
			}
		}
		switch {
		case found.Flees:
			do(table.Yield{IDs: []model.ID{found.Who}})
			return
		case found.Action != "":
			do(table.Use{Actor: found.Who, Action: found.Action, Targets: found.Targets, Inputs: found.Inputs, Toward: found.Toward})
		case !found.Walks():
			do(table.Next{})
			return
		}
	}
	require.Fail(t, "the turn never ends")
}

func TestRandomScenesAreForecastAndEverySuggestionIsAccepted(t *testing.T) {
	for i, set := range games.All() {
		for seed := range *scenes {
			t.Run(fmt.Sprint(set.ID, "/", seed), func(t *testing.T) {
				s := &randomScene{Game: tabletest.New(t, set.ID), Rand: rand.New(rand.NewPCG(seed, uint64(i)))}
				require.NoError(t, s.File().DisableSync())
				defer func() {
					if failure := recover(); failure != nil {
						t.Errorf("%v\n%s", failure, debug.Stack())
					}
					if t.Failed() {
						t.Log(strings.Join(s.lines, "\n"))
					}
				}()
				if s.cast(); s.IntN(6) > 0 {
					s.ground()
				}
				s.forecast(t)
				s.maybe(1, "start")
				s.mishaps()
				for turn := 0; turn < 6 && !s.Fight().Decided(); turn++ {
					s.takeTurn(t)
				}
				s.forecast(t)
			})
		}
	}
}
