package d20

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// A sustained power is a pair of effects, each about the other's bearer. Clearing either ends it.
const (
	concentrating = "Concentrating"
	choked        = "Choked"
)

func startConcentrating(r *rules.Resolution, user, target *rules.Figure, power string) {
	r.Put(target, model.Effect{Name: choked, About: user.ID, Ends: model.WithFight})
	r.Put(user, model.Effect{Name: concentrating, About: target.ID, Detail: power, Ends: model.WithFight})
}

var holds = []rules.Hold{{Holder: concentrating, Held: choked, Ranged: true}}

func stopConcentrating(r *rules.Resolution, user *rules.Figure) {
	for _, effect := range user.Effects {
		if other := r.Situation.Figure(effect.About); effect.Name == concentrating && other != nil {
			r.Lift(other, func(e model.Effect) bool { return e.Name == choked && e.About == user.ID })
		}
	}
	r.Clear(user, concentrating)
}

// keepConcentrating is the WILL check of a user who has just been hurt.
func (s *set) keepConcentrating(r *rules.Resolution, user *rules.Figure) {
	s.house.Cite(r, houseConcentration)
	dc := s.house.Int(houseConcentration)
	if s.roll(r, &rules.Ask{Role: model.Health, Spare: model.Resist, Owner: user, Label: "Concentration", Bonus: s.Of(user).check(will)}, dc) < dc {
		stopConcentrating(r, user)
	}
}

// withConcentration adds a slot for that check, if any of those who may be hurt would make it.
func withConcentration(slots []rules.DiceSlot, hurt ...*rules.Figure) []rules.DiceSlot {
	if !slices.ContainsFunc(hurt, func(f *rules.Figure) bool { return f.Has(concentrating) }) {
		return slots
	}
	return append(slots, rules.DiceSlot{Role: model.Health, Label: "Concentration d20"})
}

// beginTurn has a sustained power strike again.
func (s *set) beginTurn(r *rules.Resolution, f *rules.Figure) {
	i := slices.IndexFunc(f.Effects, func(e model.Effect) bool { return e.Name == concentrating && e.About != "" })
	if i < 0 {
		return
	}
	p, pw, target := s.Of(f), s.powers[f.Effects[i].Detail], r.Situation.Figure(f.Effects[i].About)
	if pw == nil || target == nil || p.helpless() != "" {
		stopConcentrating(r, f)
		return
	}
	r.Strike(0, target, func() {
		if s.house.Decides(r, houseResave) && pw.resisted(r, p, target) {
			r.Verdict(model.Failed, "Breaks free")
			stopConcentrating(r, f)
			return
		}
		r.Verdict(model.Full, pw.Name)
		pw.dealDamage(r, p, f, target)
	})
}

// letGo takes no action, so it can come at any time.
var letGo = action{
	Name: "Let Go",
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Aliases: []string{"Stop Concentrating"}, Group: book.GroupOther, Hint: "free", Summary: "Stop concentrating. Takes no action.", Unknown: !a.c.Has(concentrating),
		}
	},
	Unready: func(a attempt) string { return book.If(!a.c.Has(concentrating), a.c.Name+" is not concentrating") },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) { stopConcentrating(r, a.Actor) },
}
