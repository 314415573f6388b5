package forecast_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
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
)

// gm is the hands that also give the table a command for all that they do. None is forced, so the table would refuse what its rules forbid.
type gm struct {
	tactics.Direct
	game *tabletest.Game
}

// tell gives a command, with the reactions that were taken since the last.
func (h gm) tell(command func(table.Dice) table.Command) error {
	dice := table.Dice{Choices: rules.Choices{Decided: map[rules.OfferKey]bool{}}}
	for _, offer := range h.Offers {
		dice.Choices.Decided[offer.Key] = offer.Taken
	}
	h.Offers = nil
	_, err := h.game.Table.Do(command(dice))
	return err
}

func (h gm) tellPlainly(command table.Command) error {
	return h.tell(func(dice table.Dice) table.Command { return table.WithDice{Command: command, Dice: dice} })
}

func ids(figures []*rules.Figure) []model.ID {
	return lists.Map(figures, func(who *rules.Figure) model.ID { return who.ID })
}

func (h gm) Try(attempt *rules.Attempt) (bool, error) {
	inputs, _ := tactics.AsTyped(h.Fight, attempt)
	if done, err := h.Direct.Try(attempt); err != nil || !done {
		return false, err
	}
	return true, h.tell(func(dice table.Dice) table.Command {
		return table.Use{Actor: attempt.Actor.ID, Action: attempt.Action, Targets: ids(attempt.Targets), Inputs: inputs, Toward: attempt.Toward, Dice: dice}
	})
}

func (h gm) Go(journey fight.Journey, anyway bool) error {
	if err := h.Direct.Go(journey, anyway); err != nil {
		return err
	}
	return h.tellPlainly(table.Go{ID: journey.Mover.ID, Through: journey.Stops[1:], OverTheFallen: journey.OverTheFallen()})
}

func (h gm) Open(_ *rules.Figure, door model.Point) error {
	return h.tellPlainly(table.WorkDoor{At: door, Change: table.OpenDoor})
}

func (h gm) Yield(figures []*rules.Figure, how string) error {
	if err := h.Direct.Yield(figures, how); err != nil {
		return err
	}
	return h.tellPlainly(table.Yield{IDs: ids(figures)})
}

// ending is how everyone stands.
func ending(f *fight.Fight) (lines []string) {
	for _, who := range f.Combatants() {
		effects := lists.Map(who.Effects, func(e model.Effect) string { return e.Name })
		lines = append(lines, fmt.Sprint(who.Name, " ", f.Rules.Health(who), effects, who.Seat.Token.At))
	}
	slices.Sort(lines)
	return lines
}

func replayAtTheTable(t *testing.T, g *tabletest.Game, seed uint64) {
	g.Do("start")
	replayer, err := forecast.NewReplayer(g.Rules(), open(t, g))
	require.NoError(t, err)
	simulated, plan, whims, err := replayer.PlayOnTheTablesDice(seed)
	require.NoError(t, err)

	g.Seed(seed)
	f := &fight.Fight{Situation: plan.Situation.Copy(), Rules: plan.Set, Dice: rules.Random{Rand: rand.New(rand.NewPCG(seed, 0))}, Chooser: plan.Chooser()}
	hands := gm{tactics.Direct{Fight: f}, g}
	player := plan.NewPlayer(f, hands, whims)
	player.Seat(f.Order)
	for f.Scene.Round <= forecast.MaxRounds {
		passed, err := player.TakeTurn()
		require.NoError(t, err, lists.Map(f.Log[max(0, len(f.Log)-8):], func(e model.Entry) string { return e.Subject + " " + e.Text }))
		require.Equal(t, ending(f), ending(g.Fight()), "in round %d", f.Scene.Round)
		if f.Decided() {
			break
		}
		if !passed {
			require.NoError(t, f.Next())
			require.NoError(t, hands.tellPlainly(table.Next{}))
		}
	}
	require.True(t, g.Fight().Decided())
	require.Equal(t, ending(simulated), ending(g.Fight()))
}

var replays = flag.Uint64("replays", 1, "how many forecast fights of each kind to replay at the table")

func TestAForecastFightEndsTheSameAtTheTable(t *testing.T) {
	for _, set := range games.All() {
		for seed := range *replays {
			manners := []string{"scene Test manner=cunning", "scene Test side=party manner=" + string(model.Manners()[(seed+1)%4])}
			t.Run(fmt.Sprint(set.ID, " from afar ", seed), func(t *testing.T) {
				g := demoGame(t, set.ID, slices.Concat([]string{"fight Test"}, fourAgainstEight[set.ID], manners)...)
				seatTheParty(g)
				g.Do(fmt.Sprint("scene Test distance=", 12*g.Rules().Scale().Cell))
				replayAtTheTable(t, g, seed)
			})
			t.Run(fmt.Sprint(set.ID, " on a map ", seed), func(t *testing.T) {
				replayAtTheTable(t, onTheOutpost(t, set.ID, manners...), seed)
			})
		}
	}
}
