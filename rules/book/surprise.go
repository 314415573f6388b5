package book

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// HouseSurprise is the key of the house rule that the surprised, and those attacked by someone hidden, do not react or defend.
const HouseSurprise = "surprise_defense"

// Unaware says why f cannot react to an attacker, who may be nil, or is empty.
func (h *House) Unaware(f, attacker *rules.Figure) string {
	if why := f.Unaware(attacker); why != "" && h.On(HouseSurprise) {
		return f.Name + " is " + why
	}
	return ""
}

// NoReaction says why f is in no state to react to an attacker, who may be nil, or is empty. The result names the house rule if that decides it.
func (h *House) NoReaction(r *rules.Resolution, f, attacker *rules.Figure) string {
	if f.Barred(model.FromFight) {
		return f.Name + " is out of the fight"
	}
	if f.Unaware(attacker) != "" {
		h.Decides(r, HouseSurprise)
	}
	return h.Unaware(f, attacker)
}
