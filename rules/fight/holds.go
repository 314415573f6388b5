package fight

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Held is one character keeping up a power on another.
type Held struct {
	Holder, Target *rules.Figure
	// Action is that whose range and sight it needs, if any.
	Action       string
	ThroughWalls bool

	// bearer has the effect by which it was found.
	bearer *rules.Figure
	effect model.Effect
	hold   *rules.Hold
}

// Holds lists the holds in the scene, once for each effect. The far end of one may be nil, or the holder again.
func (f *Fight) Holds() (grips []Held) {
	holds := f.about().Holds
	for _, group := range [...][]*rules.Figure{f.Order, f.Bystanders} {
		for _, who := range group {
			for i := 0; i < len(who.Effects) && !who.Seat.Left; i++ {
				for h := range holds {
					if grip, ok := f.grip(who, &who.Effects[i], &holds[h]); ok {
						grips = append(grips, grip)
					}
				}
			}
		}
	}
	return grips
}

func (f *Fight) grip(bearer *rules.Figure, effect *model.Effect, hold *rules.Hold) (Held, bool) {
	held := effect.Name == hold.Held && effect.About != "" && !effect.Timed()
	if !held && effect.Name != hold.Holder {
		return Held{}, false
	}
	grip := Held{Holder: bearer, Target: bearer, Action: hold.Action, ThroughWalls: hold.ThroughWalls, bearer: bearer, effect: *effect, hold: hold}
	switch {
	case held:
		grip.Holder = f.Figure(effect.About)
	case effect.About != "":
		grip.Target = f.Figure(effect.About)
		if hold.Ranged && grip.Action == "" {
			grip.Action = effect.Detail
		}
	}
	return grip, true
}

// endHolds ends each hold that has lost one of its ends. One that ends can end another.
func (f *Fight) endHolds(r *rules.Resolution) {
	for {
		grips := f.Holds()
		at := slices.IndexFunc(grips, f.broken)
		if at < 0 {
			return
		}
		r.Consequence(func() { f.release(r, grips[at]) })
	}
}

func (f *Fight) broken(g Held) bool {
	if g.Holder == nil || g.Target == nil { // outside a fight, the other may simply have no part in this command
		return f.Fighting(g.bearer)
	}
	switch {
	case rules.Out(f.Rules, g.Holder) || rules.Out(f.Rules, g.Target):
		return true
	case g.effect.Side != "":
		return g.effect.Side != g.Holder.Side()
	case g.Holder == g.Target || g.hold.Holder == "" || g.hold.Held == "":
		return false
	default:
		return !slices.ContainsFunc(g.Holder.Effects, g.holding) || !slices.ContainsFunc(g.Target.Effects, g.held)
	}
}

func (g Held) holding(e model.Effect) bool {
	return e.Name == g.hold.Holder && (e.About == "" || e.About == g.Target.ID)
}

func (g Held) held(e model.Effect) bool { return e.Name == g.hold.Held && e.About == g.Holder.ID }

// release takes off one effect of a hold. If it has another, that is then broken.
func (f *Fight) release(r *rules.Resolution, g Held) {
	r.Lift(g.bearer, g.effect.Is)
	if g.effect.Side != "" && g.bearer.Seat.Activation == model.Acting { // they have no more actions for that side
		r.Activate(g.bearer, 0, false)
	}
	if g.Holder == nil || g.Holder == g.bearer {
		return
	}
	if !slices.ContainsFunc(f.Combatants(), func(other *rules.Figure) bool { return slices.ContainsFunc(other.Effects, g.held) }) {
		r.Lift(g.Holder, func(e model.Effect) bool { return e.Name == g.hold.Holder && e.About == "" })
	}
}

// Release ends a hold, for a reason that the log gives.
func (f *Fight) Release(g Held, why string) error {
	if !slices.ContainsFunc(g.bearer.Effects, g.effect.Is) {
		return nil
	}
	entry := About(g.Holder, model.PlayEntry, "loses hold of "+g.Target.Name)
	entry.Told, entry.Text = entry.Text, entry.Text+": "+why
	entry.Private = entry.Private || g.Target.Unseen()
	return f.Resolve(entry, func(r *rules.Resolution) { f.release(r, g) })
}

// Afflict is Resolve for what the GM or an effect does to some characters. Their sides feel the loss of any whom it puts out.
func (f *Fight) Afflict(entry model.Entry, figures []*rules.Figure, rule func(r *rules.Resolution)) error {
	standing := slices.DeleteFunc(slices.Clone(figures), func(who *rules.Figure) bool { return !rules.Standing(f.Rules, who) })
	return f.Resolve(entry, func(r *rules.Resolution) {
		rule(r)
		f.countLosses(r, slices.DeleteFunc(standing, func(who *rules.Figure) bool { return !rules.Out(f.Rules, who) }))
	})
}

func (f *Fight) countLosses(r *rules.Resolution, lost []*rules.Figure) {
	if len(lost) > 0 {
		f.endHolds(r)
		r.Consequence(func() { f.Rules.CountLosses(r, lost) })
	}
}
