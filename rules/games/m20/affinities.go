package m20

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// affinity is one chance to re-roll.
type affinity struct {
	field     string
	onceATurn bool
	idle      string
}

func (p profile) affinitiesHeld() (held []affinity) {
	if field := p.c.Choices.Text(keyAffinity); field != "" && (p.has(classAffinity) || p.antagonist()) {
		held = append(held, affinity{field: field, idle: p.armorBlocks(classAffinity)})
	}
	if p.race != nil && p.race.Affinity != "" {
		held = append(held, affinity{field: p.race.Affinity, onceATurn: p.race.OnceATurn})
	}
	if field := p.c.Choices.Text(keySpeciesAffinity); field != "" && (p.antagonist() || p.boughtAffinity()) {
		held = append(held, affinity{field: field})
		if p.boughtAffinity() && p.c.Choices.Text(keyTemplate1) == p.c.Choices.Text(keyTemplate2) { // both points stack
			held = append(held, affinity{field: field})
		}
	}
	return held
}

func (p profile) boughtAffinity() bool {
	points := []string{p.c.Choices.Text(keyTemplate1), p.c.Choices.Text(keyTemplate2)}
	return p.race != nil && p.race.Custom && slices.Contains(points, classAffinity)
}

const (
	// anyField leaves it to the GM to judge whether a check lies in an affinity's field.
	anyField = ""
	// noField matches no affinity, for rolls that are not a matter of expertise.
	noField = "-"
)

// rollWithAffinities offers a re-roll for each affinity in field until the total is enough, and returns the last total.
func (s *set) rollWithAffinities(r *rules.Resolution, ask rules.Ask, field string, enough func(total int) bool) int {
	roll, owner := r.Roll(ask), ask.Owner
	if field == noField || enough(roll.Total) {
		return roll.Total
	}
	usable := slices.DeleteFunc(s.Of(owner).affinitiesHeld(), func(a affinity) bool {
		return a.idle != "" || (field != anyField && a.field != field) || (a.onceATurn && owner.Count(tallyAffinity) > 0)
	})
	for i := 0; i < len(usable) && !enough(roll.Total); i++ {
		if i > 0 && usable[i].field == usable[i-1].field {
			continue
		}
		again, taken := r.OfferReroll(&ask, usable[i].field+" affinity")
		if !taken {
			continue
		}
		if usable[i].onceATurn && r.Situation.Fighting(owner) {
			r.SetCount(owner, tallyAffinity, 1, model.Turn)
		}
		roll, usable, i = again, slices.Delete(usable, i, i+1), -1
	}
	return roll.Total
}
