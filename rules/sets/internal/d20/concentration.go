package d20

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/sets/internal/book"
)

// A sustained power is a pair of effects, each about the other's bearer. Clearing either ends it.
const (
	concentrating = "Concentrating"
	choked        = "Choked"
)

func hold(r *rules.Resolution, user, target *rules.Figure, power string) {
	r.Put(target, model.Effect{Name: choked, About: user.ID, Ends: model.WithFight})
	r.Put(user, model.Effect{Name: concentrating, About: target.ID, Detail: power, Ends: model.WithFight})
}

var holds = []rules.Hold{{Holder: concentrating, Held: choked, Ranged: true}}

func release(r *rules.Resolution, user *rules.Figure) {
	for _, effect := range user.Effects {
		if other := r.Scene.Figure(effect.About); effect.Name == concentrating && other != nil {
			r.Lift(other, func(e model.Effect) bool { return e.Name == choked && e.About == user.ID })
		}
	}
	r.Clear(user, concentrating)
}

// keepConcentrating is the WILL check of a user who has just been hurt.
func (s *set) keepConcentrating(r *rules.Resolution, user *rules.Figure) {
	s.cite(r, houseConcentration)
	dc := s.house.Int(houseConcentration)
	if s.roll(r, rules.Ask{Role: model.Health, Spare: model.Resist, Owner: user, Label: "Concentration", Bonus: s.of(user.Character).check(will)}, dc) < dc {
		release(r, user)
	}
}

// withConcentration adds a slot for that check, if any of those who may be hurt would make it.
func withConcentration(slots []rules.DiceSlot, hurt ...*rules.Figure) []rules.DiceSlot {
	if !slices.ContainsFunc(hurt, func(f *rules.Figure) bool { return f.Has(concentrating) }) {
		return slots
	}
	return append(slots, rules.DiceSlot{Role: model.Health, Label: "Concentration d20"})
}

// BeginTurn has a sustained power strike again.
func (s *set) BeginTurn(r *rules.Resolution, f *rules.Figure) {
	i := slices.IndexFunc(f.Effects, func(e model.Effect) bool { return e.Name == concentrating && e.About != "" })
	if i < 0 {
		return
	}
	p, pw, target := s.of(f.Character), use{s.powers[f.Effects[i].Detail]}, r.Scene.Figure(f.Effects[i].About)
	if pw.power == nil || target == nil || p.helpless() != "" {
		release(r, f)
		return
	}
	r.Strike(0, target, func() {
		if s.house.Decides(r, houseResave) && pw.resisted(r, p, target) {
			r.Verdict(model.Failed, "Breaks free")
			release(r, f)
			return
		}
		r.Verdict(model.Full, pw.Name)
		pw.harm(r, p, f, target)
	})
}

// letGo takes no action, so it can come at any time.
type letGo struct{}

func (letGo) name() string { return "Let Go" }

func (letGo) describe(p profile) rules.Action {
	idle := !p.c.Has(concentrating)
	return rules.Action{
		Aliases: []string{"Stop Concentrating"}, Group: groupOther, Hint: "free", Summary: "Stop concentrating. Takes no action.",
		Barred: book.If(idle, p.c.Name+" is not concentrating"), Unknown: idle,
	}
}

func (letGo) plan(*rules.Scene, profile, rules.Attempt) rules.Plan { return rules.Plan{} }

func (letGo) resolve(r *rules.Resolution, _ profile, a rules.Attempt) { release(r, a.Actor) }
