package fight

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// ActiveHold is one character keeping up a power on another.
type ActiveHold struct {
	Holder, Target *rules.Figure

	// action is that whose range and sight it needs, if any.
	action string
	// bearer has the effect by which it was found.
	bearer *rules.Figure
	effect *model.Effect
	rule   *rules.Hold
}

// Holds lists the holds in the scene, once for each effect. The far end of one may be nil, or the holder again.
func (f *Fight) Holds() (holds []ActiveHold) {
	for _, who := range slices.Concat(f.Order, f.Bystanders) {
		holds = f.addHolds(holds, who)
	}
	return holds
}

// addHolds appends those of a bearer's effects.
func (f *Fight) addHolds(holds []ActiveHold, bearer *rules.Figure) []ActiveHold {
	known := f.about().Holds
	for i := 0; i < len(bearer.Effects) && !bearer.Seat.Left; i++ {
		for h := range known {
			effect, rule := &bearer.Effects[i], &known[h]
			if held := effect.About != "" && effect.Name == rule.Held && !effect.Timed(); held || effect.Name == rule.Holder {
				holds = append(holds, f.holdOf(bearer, effect, rule, held))
			}
		}
	}
	return holds
}

func (f *Fight) holdOf(bearer *rules.Figure, effect *model.Effect, rule *rules.Hold, held bool) ActiveHold {
	hold := ActiveHold{Holder: bearer, Target: bearer, action: rule.Action, bearer: bearer, effect: effect, rule: rule}
	switch {
	case held:
		hold.Holder = f.Figure(effect.About)
	case effect.About != "":
		hold.Target = f.Figure(effect.About)
		if rule.Ranged && hold.action == "" {
			hold.action = effect.Detail
		}
	}
	return hold
}

// endHolds ends each hold that has lost one of its ends. One that ends can end another.
func (f *Fight) endHolds(r *rules.Resolution) {
	out := func(who *rules.Figure) bool { return rules.Out(f.Rules, who) }
	for hold := f.firstBroken(f.Holds(), out); hold != nil; hold = f.firstBroken(f.Holds(), out) {
		r.Consequence(func() { f.release(r, *hold) })
	}
}

// firstBroken is nil if all of the holds are sound.
func (f *Fight) firstBroken(holds []ActiveHold, out func(*rules.Figure) bool) *ActiveHold {
	for i := range holds {
		if f.broken(&holds[i], out) {
			return &holds[i]
		}
	}
	return nil
}

func (f *Fight) broken(h *ActiveHold, out func(*rules.Figure) bool) bool {
	if h.Holder == nil || h.Target == nil { // outside a fight, the other may simply have no part in this command
		return f.Fighting(h.bearer)
	}
	switch {
	case out(h.Holder) || out(h.Target):
		return true
	case h.effect.Side != "":
		return h.effect.Side != h.Holder.Side()
	case h.Holder == h.Target || h.rule.Holder == "" || h.rule.Held == "":
		return false
	default:
		holding := h.Holder.HasAbout(h.rule.Holder, h.Target.ID) || h.Holder.HasAbout(h.rule.Holder, "")
		return !holding || !h.heldOn(h.Target)
	}
}

func (h *ActiveHold) heldOn(who *rules.Figure) bool { return who.HasAbout(h.rule.Held, h.Holder.ID) }

// release takes off one effect of a hold. If it has another, that is then broken.
func (f *Fight) release(r *rules.Resolution, h ActiveHold) {
	r.Lift(h.bearer, h.effect.Is)
	if h.effect.Side != "" && h.bearer.Seat.Activation == model.Acting { // they have no more actions for that side
		r.Activate(h.bearer, 0, false)
	}
	if h.Holder == nil || h.Holder == h.bearer {
		return
	}
	if !slices.ContainsFunc(f.Combatants(), h.heldOn) {
		r.Lift(h.Holder, func(e model.Effect) bool { return e.Name == h.rule.Holder && e.About == "" })
	}
}

// ResolveHarm is Resolve for what the GM or an effect does to some characters. Their sides feel the loss of any whom it puts out.
func (f *Fight) ResolveHarm(entry model.Entry, figures []*rules.Figure, rule func(r *rules.Resolution)) error {
	standing := slices.DeleteFunc(slices.Clone(figures), func(who *rules.Figure) bool { return !rules.Standing(f.Rules, who) })
	return f.Resolve(entry, func(r *rules.Resolution) {
		rule(r)
		f.countLosses(r, slices.DeleteFunc(standing, func(who *rules.Figure) bool { return !rules.Out(f.Rules, who) }))
	})
}

func (f *Fight) countLosses(r *rules.Resolution, lost []*rules.Figure) {
	if len(lost) > 0 {
		f.endHolds(r)
		if f.Ground == nil && f.FindGround != nil {
			defer func() { f.Ground = nil }()
			r.Fail(f.FindGround())
		}
		r.Consequence(func() { f.Rules.CountLosses(r, lost) })
	}
}
