package d10

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// concentrating is the effect of a held power: one for each target, with the power's name as its detail.
const concentrating = "Concentrating"

var holds = []rules.Hold{{Holder: concentrating, Ranged: true}}

func isHold(e model.Effect) bool { return e.Name == concentrating }

// beginHold starts to keep up a power, in place of any other.
func (d deed) beginHold(r *rules.Resolution, pw *power, caught []*rules.Figure) {
	caught = keep(caught, func(f *rules.Figure) bool { return f.Count(tallyWounds) == 0 || !d.of(f.Character).down() })
	if len(caught) == 0 || (d.Actor.Count(tallyWounds) > 0 && d.of(d.Actor.Character).down()) {
		return
	}
	r.Rework(d.Actor, func(effects []model.Effect) []model.Effect {
		effects = slices.DeleteFunc(effects, isHold)
		for _, target := range caught {
			effects = append(effects, model.Effect{Name: concentrating, Detail: pw.Name, About: target.ID, Ends: model.WithFight})
		}
		return effects
	})
	r.SetCount(d.Actor, tallyHeldKg, d.Inputs.Int(inputWeight), model.Fight)
	r.Note(d.Actor, model.Gained, concentrating, 0, 0)
}

// heldOn returns the power that f keeps up, and those of its targets who are still standing.
func (s *set) heldOn(scene *rules.Scene, f *rules.Figure) (pw *power, targets []*rules.Figure) {
	for _, e := range f.Effects {
		if !isHold(e) {
			continue
		}
		if target := scene.Figure(e.About); target != nil && rules.Standing(s, target) {
			pw, targets = s.powers[e.Detail], append(targets, target)
		}
	}
	return pw, targets
}

// concentrate spends the time for a held power, and rolls it again.
func (s *set) concentrate(r *rules.Resolution, f *rules.Figure) {
	held, targets := s.heldOn(r.Scene, f)
	if held == nil || s.of(f.Character).helpless() != "" {
		r.Clear(f, concentrating)
		return
	}
	if held.Rule == lifting { // it is held on nobody
		targets = nil
	}
	pw := forcePower{held}
	d := deed{s.of(f.Character), rules.Attempt{Actor: f, Action: pw.Name, Targets: targets, Inputs: model.Values{inputQuicken: model.Switch(true)}}, r.Scene}
	if kg := f.Count(tallyHeldKg); kg > 0 {
		d.Inputs[inputWeight] = model.Number(kg)
	}
	if f.Seat.Spent+pw.time(d) > s.house.Int(houseTurnLength) {
		r.Remark(f, "has no time left for "+pw.Name)
		r.Clear(f, concentrating)
		return
	}
	r.Remark(f, "keeps up "+pw.Name)
	r.Spend(f, pw.time(d))
	if pw.quickened(d) {
		countUse(r, f, string(quickenings), model.Turn)
	}
	if pw.earns(d) != "" && !s.house.Decides(r, houseDarkOnce) {
		pw.earns(d).earn(r, f)
	}
	caught := pw.cast(r, d)
	// Those who turned it aside are free of it.
	if f.Has(concentrating) && len(caught) > 0 {
		freed := func(e model.Effect) bool {
			return isHold(e) && !slices.ContainsFunc(caught, func(target *rules.Figure) bool { return target.ID == e.About })
		}
		r.Rework(f, func(effects []model.Effect) []model.Effect { return slices.DeleteFunc(effects, freed) })
		pw.warnOfFall(r, d)
		return
	}
	r.Clear(f, concentrating)
}

// warnOfFall tells a turn ahead of the point that a held power would earn, since nobody is asked as the turn begins.
func (pw forcePower) warnOfFall(r *rules.Resolution, d deed) {
	if !d.house.On(houseDarkOnce) && pw.earns(d) == darkSide && d.Actor.Has(concentrating) && d.of(d.Actor.Character).nearFall() {
		r.Remark(d.Actor, "will fall to the dark side by keeping this up")
	}
}

// release ends a held power. It is free, so it can be done before the turn that would pay for it.
type release struct{}

func (release) name() string { return "Stop Concentrating" }

func (release) describe(p profile) (rules.Action, bool) {
	holding := p.c.Has(concentrating)
	return rules.Action{
		Group: groupPowers, Hint: "free", Summary: "Let the held power go, so that the next turn does not pay for it.",
		Barred: book.If(!holding, p.c.Name+" is not concentrating"),
	}, holding
}

func (release) plan(deed) rules.Plan { return rules.Plan{} }

func (release) resolve(r *rules.Resolution, d deed) { r.Clear(d.Actor, concentrating) }
