package skirmish

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// onTheBrink reports whether one more point makes the model fall.
func (p profile) onTheBrink() bool {
	return p.tempted() && p.c.Choices.Int(keyDarkSide)+1 >= baseQuality(p.c)
}

// darkWarning says what would come of something that gives a point.
func (p profile) darkWarning(cause string) string {
	return cause + " would give " + p.c.Name + " a dark side point" + book.If(p.onTheBrink(), ", and "+p.c.Name+" would fall to the dark side") + "."
}

// goryWarnings are for a melee with Form VII in it. Of a target, only a fall is worth telling.
func (s *set) goryWarnings(a rules.Attempt) (warnings []string) {
	if p := s.of(a.Actor.Character); p.knowsDarkForm() && p.tempted() && a.Action != leaveMelee {
		warnings = append(warnings, p.darkWarning("A gory death"))
	}
	for _, target := range a.Targets {
		if them := s.of(target.Character); them.knowsDarkForm() && them.onTheBrink() && a.Action != freeHack && !a.Inputs.On(inputContact) {
			warnings = append(warnings, them.darkWarning("A gory death"))
		}
	}
	return warnings
}

// CannotGain implements rules.AwardLimiter.
func (s *set) CannotGain(c *model.Character, key string) string {
	return book.If(key == keyDarkSide && !s.of(c).tempted(), "is already of the dark side, and gains no more points")
}

// gainDarkPoint gives a point to one who is not yet of the dark side.
func (g *ruling) gainDarkPoint(f *rules.Figure) {
	if !g.of(f.Character).tempted() {
		return
	}
	was := f.Choices.Int(keyDarkSide)
	g.Choose(f, keyDarkSide, model.Number(was+1))
	g.Note(f, model.DarkChange, labelDarkSide, was, was+1)
}
