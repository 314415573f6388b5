package fight

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// anchorsEffects reports whether any effect is counted on the turns of anchor.
func (f *Fight) anchorsEffects(anchor model.ID) bool {
	return slices.ContainsFunc(f.Order, func(bearer *rules.Figure) bool { return timedBy(bearer, anchor) })
}

// timedBy reports whether a combatant bears an effect that is counted on the turns of anchor.
func timedBy(bearer *rules.Figure, anchor model.ID) bool {
	for i := range bearer.Effects {
		if bearer.Effects[i].Anchor == anchor {
			return bearer.Seated()
		}
	}
	return false
}

func (f *Fight) countDown(r *rules.Resolution, anchor model.ID) {
	for _, bearer := range f.Order {
		if !timedBy(bearer, anchor) {
			continue
		}
		r.Rework(bearer, func(effects []model.Effect) []model.Effect {
			for i := range effects {
				if effects[i].Anchor == anchor {
					effects[i].Turns--
				}
			}
			return effects
		})
	}
}

func (f *Fight) expire(r *rules.Resolution, anchor model.ID, at model.Ending) {
	for _, bearer := range f.Order {
		if timedBy(bearer, anchor) {
			r.Lift(bearer, func(e model.Effect) bool { return e.Anchor == anchor && e.Ends == at && e.Turns <= 0 })
		}
	}
}
