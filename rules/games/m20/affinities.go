package m20

import "slices"

// affinity is one chance to re-roll.
type affinity struct {
	field     string
	onceATurn bool
	idle      string
}

func (p profile) affinitiesHeld() (held []affinity) {
	if field := p.c.Choices.Text(keyAffinity); field != "" && (p.has(classAffinity) || p.antagonist()) {
		held = append(held, affinity{field: field, idle: p.hampered(classAffinity)})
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
