package book

import "holoscreen/rules"

// Blows shares out the blows of one attempt among its targets: one each, and any left over on the last.
type Blows struct {
	set     rules.Referee
	targets []*rules.Figure
	// wasOut marks those who were out of the fight to begin with, and so are attacked on purpose.
	wasOut []bool
}

// NewBlows is called before the first of so many blows lands.
func NewBlows(set rules.Referee, targets []*rules.Figure, count int) Blows {
	b := Blows{set: set, targets: targets}
	if count > 1 {
		b.wasOut = make([]bool, len(targets))
		for i, target := range targets {
			b.wasOut[i] = rules.Out(set, target)
		}
	}
	return b
}

// Target returns who takes a blow. One who has dropped is passed over for the next who stands. With none left, it is nil.
func (b Blows) Target(blow int) *rules.Figure {
	for passed := range b.targets {
		i := (min(blow, len(b.targets)-1) + passed) % len(b.targets)
		if blow == 0 || b.wasOut[i] || !rules.Out(b.set, b.targets[i]) {
			return b.targets[i]
		}
	}
	return nil
}

// NoTargetLeft is the remark on one who stops short of their last blow.
const NoTargetLeft = "has no target left"
