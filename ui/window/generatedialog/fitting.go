package generatedialog

import (
	"context"

	"holoscreen/internal/crash"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/measure"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// fitting is the search for foes of a difficulty. Its fields belong to the window's goroutine.
type fitting struct {
	// cancel is nil unless a search is under way, and searched is how far that has got.
	cancel   context.CancelFunc
	searched float64
	// fit is what the last search found, if the squad is still that.
	fit *measure.Fit
}

func (f *fitting) underWay() bool { return f.cancel != nil }

// stop calls off any search, and forgets the last.
func (f *fitting) stop() {
	if f.cancel != nil {
		f.cancel()
	}
	*f = fitting{}
}

// hasDifficulty is true of foes, for whom one can be asked.
func (g *dialog) hasDifficulty() bool {
	return g.hasThreat() && (g.scene == "" || g.arrival.Side.Hostile())
}

// wanted is the difficulty, if one is asked for.
func (g *dialog) wanted() (want forecast.Difficulty, asked bool) {
	want, err := forecast.ParseDifficulty(g.answers[measure.KeyDifficulty])
	return want, err == nil && g.answers[measure.KeyDifficulty] != "" && g.hasDifficulty()
}

// setDifficulty leaves the count to the fitter, until the GM sets it.
func (g *dialog) setDifficulty(name string) {
	if g.answers[measure.KeyDifficulty] == "" {
		g.count = 0
	}
	g.set(measure.KeyDifficulty, name)
}

// nextDifficulty goes round them all, and then back to none.
func (g *dialog) nextDifficulty() {
	switch want, asked := g.wanted(); {
	case !g.hasDifficulty():
	case !asked:
		g.setDifficulty(forecast.Trivial.String())
	case want < forecast.Deadly:
		g.setDifficulty((want + 1).String())
	default:
		g.setDifficulty("")
	}
}

// beginFitting has the squad replaced once the search is over.
func (g *dialog) beginFitting(order measure.Order, want forecast.Difficulty) error {
	search, err := g.desk.Table.Scenes().Fitting(g.scene, order, want)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	g.fitting.cancel = cancel
	post := func(change func()) {
		if ctx.Err() != nil {
			return
		}
		g.desk.Stage.Post(func() {
			if ctx.Err() == nil {
				change()
			}
		})
	}
	crash.Go(func() {
		fit, err := search(ctx, func(share float64) { post(func() { g.fitting.searched = share }) })
		post(func() {
			g.fitting.stop()
			if g.failure = err; err == nil {
				g.squad, g.fitting.fit = fit.Squad, &fit
			}
		})
	})
	return nil
}

func (g *dialog) difficultyChoice() kit.Node {
	in := g.answers.Input(g.desk.Stage, "generate/", measure.DifficultyField())
	in.Set = g.setDifficulty
	return kit.If(g.hasDifficulty(), parts.Captioned(in))
}

func (g *dialog) progress() kit.Node {
	want, _ := g.wanted()
	return kit.Column(kit.Gap, kit.Spring(), kit.Middle(kit.Wide(360, kit.Column(kit.Gap,
		kit.Text("Fitting them to the party: "+want.String()).Bold().Centered(),
		kit.Bar(g.fitting.searched, kit.Accent),
		kit.Middle(kit.Button{Key: "generate/stop", Label: "Stop fitting", Do: func() { g.setDifficulty("") }})))), kit.Spring())
}

// verdict says how a fight with the fitted foes goes.
func (g *dialog) verdict() kit.Node {
	fit := g.fitting.fit
	if fit == nil {
		return nil
	}
	color := fit.Want.Tone()
	if !fit.Reached() {
		color = rules.Warning
	}
	return kit.Wrap(kit.Long(fit.String()).Bold().In(kit.ToneColor(color, kit.Muted)))
}
