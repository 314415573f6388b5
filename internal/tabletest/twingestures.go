package tabletest

import (
	"fmt"
	"math/rand/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

// point has the GM measure, drag and aim alike in both games, also at secrets. Or in one, all of it is about a secret.
func (w *Twins) point(seed uint64, one int) {
	for game, g := range w.Games {
		f, public := filler{Twins: w, game: game, random: rand.New(rand.NewPCG(seed, 1))}, w.public[game]
		place := func() model.Point { return model.Pt(float64(f.random.IntN(24))+0.5, float64(f.random.IntN(12))+0.5) }
		near := func() model.Point { return model.Pt(float64(f.random.IntN(10))+0.5, float64(f.random.IntN(12))+0.5) }
		gesture := table.Gesture{
			Scene: g.Scenes().Live(), Ruler: table.Ruler{Ends: []model.Point{near(), place()}},
			Walker: pickOne(f.random, public), To: pickOne(f.random, []model.Point{near(), place()}),
			Actor: pickOne(f.random, public), Toward: new(place()), Targets: append(f.secrets(), pickOne(f.random, public)),
			Aim: rules.Aim{Shape: pickOne(f.random, []rules.Shape{rules.Single, rules.Arc, rules.Burst, rules.Around}), Angle: 90},
		}
		gesture.Aim.Range, gesture.Aim.Radius = 20*g.Rules().Scale().Cell, 6*g.Rules().Scale().Cell
		switch secrets := f.secrets(); {
		case f.random.IntN(3) > 0:
		case game != one:
			gesture = table.Gesture{}
		case len(secrets) == 0:
			gesture.Scene = ""
		default:
			gesture.Actor, gesture.Ruler.Of, gesture.Walker = secrets[0], secrets, secrets[0]
		}
		g.Point(gesture)
		w.Played = append(w.Played, fmt.Sprintf("%d: point %v", game, gesture))
	}
}
