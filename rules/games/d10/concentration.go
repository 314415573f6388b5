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
func (a attempt) beginHold(r *rules.Resolution, pw *power, caught []*rules.Figure) {
	caught = filter(caught, func(f *rules.Figure) bool { return f.Count(tallyWounds) == 0 || !a.Of(f).down() })
	if len(caught) == 0 || (a.Actor.Count(tallyWounds) > 0 && a.Of(a.Actor).down()) {
		return
	}
	r.Rework(a.Actor, func(effects []model.Effect) []model.Effect {
		effects = slices.DeleteFunc(effects, isHold)
		for _, target := range caught {
			effects = append(effects, model.Effect{Name: concentrating, Detail: pw.Name, About: target.ID, Ends: model.WithFight})
		}
		return effects
	})
	r.SetCount(a.Actor, tallyHeldKg, a.Inputs.Int(inputWeight), model.Fight)
	r.Note(a.Actor, model.Gained, concentrating, 0, 0)
}

// heldOn returns the power that f keeps up, and those of its targets who are still standing.
func (s *set) heldOn(situation *rules.Situation, f *rules.Figure) (pw *power, targets []*rules.Figure) {
	for _, e := range f.Effects {
		if !isHold(e) {
			continue
		}
		if target := situation.Figure(e.About); target != nil && rules.Standing(s, target) {
			pw, targets = s.powers[e.Detail], append(targets, target)
		}
	}
	return pw, targets
}

// concentrate spends the time for a held power, and rolls it again.
func (s *set) concentrate(r *rules.Resolution, f *rules.Figure) {
	pw, targets := s.heldOn(r.Situation, f)
	if pw == nil || s.Of(f).helpless() != "" {
		r.Clear(f, concentrating)
		return
	}
	if pw.Rule == lifting { // it is held on nobody
		targets = nil
	}
	a := attempt{s.Of(f), &rules.Attempt{Actor: f, Action: pw.Name, Targets: targets, Inputs: model.Values{inputQuicken: model.Switch(true)}, Situation: r.Situation}}
	if kg := f.Count(tallyHeldKg); kg > 0 {
		a.Inputs[inputWeight] = model.Number(kg)
	}
	if f.Seat.Spent+pw.time(a) > s.house.Int(houseTurnLength) {
		r.Remark(f, "has no time left for "+pw.Name)
		r.Clear(f, concentrating)
		return
	}
	r.Remark(f, "keeps up "+pw.Name)
	r.Spend(f, pw.time(a))
	if pw.quickened(a) {
		countUse(r, f, string(quickenings), model.Turn)
	}
	if pw.earns(a) != "" && !s.house.Decides(r, houseDarkOnce) {
		pw.earns(a).earn(r, f)
	}
	caught := pw.cast(r, a)
	// Those who turned it aside are free of it.
	if f.Has(concentrating) && len(caught) > 0 {
		freed := func(e model.Effect) bool {
			return isHold(e) && !slices.ContainsFunc(caught, func(target *rules.Figure) bool { return target.ID == e.About })
		}
		r.Rework(f, func(effects []model.Effect) []model.Effect { return slices.DeleteFunc(effects, freed) })
		pw.warnOfFall(r, a)
		return
	}
	r.Clear(f, concentrating)
}

// warnOfFall tells a turn ahead of the point that a held power would earn, since nobody is asked as the turn begins.
func (pw *power) warnOfFall(r *rules.Resolution, a attempt) {
	if !a.house.On(houseDarkOnce) && pw.earns(a) == darkSide && a.Actor.Has(concentrating) && a.Of(a.Actor).nearFall() {
		r.Remark(a.Actor, "will fall to the dark side by keeping this up")
	}
}

// release ends a held power. It is free, so it can be done before the turn that would pay for it.
var release = action{
	Name: "Stop Concentrating",
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Group: book.GroupPowers, Hint: "free", Summary: "Let the held power go, so that the next turn does not pay for it.", Unknown: !a.c.Has(concentrating),
		}
	},
	Unready: func(a attempt) string { return book.If(!a.c.Has(concentrating), a.c.Name+" is not concentrating") },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) { r.Clear(a.Actor, concentrating) },
}
