package skirmish

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// nearFall reports whether one more point makes the model fall.
func (p profile) nearFall() bool {
	return p.canGainDarkPoints() && p.c.Choices.Int(book.KeyDarkSide)+1 >= baseQuality(p.c)
}

// darkWarning says what would come of something that gives a point.
func (p profile) darkWarning(cause string) string {
	return cause + " would give " + p.c.Name + " a dark side point" + book.If(p.nearFall(), ", and "+p.c.Name+" would fall to the dark side") + "."
}

// warnOfDarkPoint is for an actor who may deal a gory death with Form VII.
func (a attempt) warnOfDarkPoint(plan *rules.Plan) {
	if a.knowsDarkForm() && a.canGainDarkPoints() {
		plan.Warnings = append(plan.Warnings, a.darkWarning("A gory death"))
	}
}

// warnOfTargetsFall is for targets who may do the same. Of them, only a fall is worth telling.
func (a attempt) warnOfTargetsFall(plan *rules.Plan) {
	for _, target := range a.Targets {
		if them := a.Of(target); them.knowsDarkForm() && them.nearFall() {
			plan.Warnings = append(plan.Warnings, them.darkWarning("A gory death"))
		}
	}
}

func (s *set) cannotGain(c *model.Character, key string) string {
	return book.If(key == book.KeyDarkSide && !s.OfCharacter(c).canGainDarkPoints(), "is already of the dark side, and gains no more points")
}

// gainDarkPoint gives a point to one who is not yet of the dark side.
func (r *resolution) gainDarkPoint(f *rules.Figure) {
	if r.Of(f).canGainDarkPoints() {
		book.AddDarkSide(r.Resolution, f, 1)
	}
}
