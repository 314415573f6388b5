package npc

import (
	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Part is a set of the things about a character that can be locked.
type Part uint16

// The parts.
const (
	Name Part = 1 << iota
	Species
	Role
	Level
	Build
	Gear
	Quirk
	Motive
	Look
	Secret

	Whole = ^Part(0)
)

// Has reports whether all of other is in p.
func (p Part) Has(other Part) bool { return p&other == other }

// Held adds to some locked parts those that they rest on.
func (p Part) Held() Part {
	if p.Has(Build) {
		p |= Species | Role | Level
	}
	if p.Has(Gear) {
		p |= Role
	}
	return p
}

// Toggle locks a part, or unlocks it along with whatever rests on it.
func (p Part) Toggle(part Part) Part {
	if !p.Held().Has(part) {
		return p | part
	}
	p = p.Held() &^ part
	for _, resting := range []Part{Build, Gear} {
		if resting.Held()&part != 0 {
			p &^= resting
		}
	}
	return p
}

// Member is one generated character, and how it came about.
type Member struct {
	// Character has no ID yet.
	Character     *model.Character
	Species       rules.Species
	Role          rules.Role
	Side          rules.ForceSide
	Threat        rules.Threat
	Level         int
	Quirk, Motive string
	// Kit is the threat that their gear suits. Health is in percent of the build's own, or 0 for just that.
	Kit    rules.Threat
	Health int
	// Look and Secret are only for one who does not fight, whose Motive is what they want.
	Look, Secret string
	// Locked parts outlast a re-roll, whatever its brief.
	Locked Part

	build, gear uint64
}

// Squad is one character, or several who belong together.
type Squad struct {
	// Tag is the name that the members share. One alone has none.
	Tag     string
	Members []Member
}

// Characters returns the members' characters.
func (s Squad) Characters() []*model.Character {
	return lists.Map(s.Members, func(m Member) *model.Character { return m.Character })
}
