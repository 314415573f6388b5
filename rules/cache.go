package rules

import (
	"maps"

	"holoscreen/internal/hash"
	"holoscreen/model"
)

// cache keeps the profile that the core has derived from a figure, until their build or their effects change.
type cache struct {
	profile *profileSlot
	// of is the character that the profile fits. Outside a simulation, a figure can be given another at any time.
	of *model.Character
	// editing is set from Resolution.Edit to the resolution's end, since the rule may change anything at any time.
	editing bool

	// The rest is zero outside a simulation and the odds.
	sim    *simCache
	number int
	// choices is a hash of how the character's choices differ from the original's.
	choices uint64
	// rebuilt is set once Resolution.Edit has been called, after which no earlier profile is known to fit.
	rebuilt bool
	// free is set if no effect bars them or turns them to another side.
	free bool
	// ownEffects is set once no other character has the same list of effects, which can then be counted down in place.
	ownEffects bool
	// changed is set while the simulation lists them as such.
	changed bool
	// out and health are as the last rule left them.
	out    bool
	health Health
}

// profileSlot holds a value whose type only the game's core knows.
type profileSlot struct{ value any }

// Cached returns what Cache was last given, if the figure has changed in nothing but their tallies since. It is for book.Core.
func (f *Figure) Cached() any {
	if c := &f.cache; c.profile != nil && c.of == f.Character {
		return c.profile.value
	}
	return nil
}

// Cache keeps a profile with the figure.
func (f *Figure) Cache(profile any) {
	switch c := &f.cache; {
	case c.editing:
	case c.profile != nil && c.of == f.Character:
		c.profile.value = profile
	default:
		c.profile, c.of = &profileSlot{value: profile}, f.Character
	}
}

// knownFree spares a simulation the look through a figure's effects that it would otherwise take many times a turn.
func (f *Figure) knownFree() bool { return f.cache.free && f.cache.of == f.Character }

// copyCharacter gives the figure a character of their own, whose tallies can be changed.
func (f *Figure) copyCharacter() {
	fits := f.cache.of == f.Character
	if f.cache.sim != nil {
		f.Character = f.cache.sim.spareCopy(f.Character)
	} else {
		f.Character = f.Clone()
	}
	if fits {
		f.cache.of = f.Character
	}
}

func (f *Figure) startEditing() {
	c := &f.cache
	if c.sim != nil && !c.editing { // a spare copy shares all but its tallies
		*f.Character, c.rebuilt, c.sim.alike = *f.Clone(), true, false
	}
	c.editing, c.profile, c.free = true, nil, false
}

func (f *Figure) stopEditing() {
	if f.cache.editing {
		f.cache.editing = false
		f.findProfile()
	}
}

// findProfile is called when the figure's choices or effects have changed. A simulation has often met them before.
func (f *Figure) findProfile() {
	c := &f.cache
	c.profile, c.of = nil, f.Character
	if c.sim == nil || c.editing {
		return
	}
	c.free = true
	for i := range f.Effects {
		c.free = c.free && f.Effects[i].Bars == model.NoBar && f.Effects[i].Side == ""
	}
	if c.rebuilt {
		c.profile = &profileSlot{}
		return
	}
	key := c.choices + hashEffects(f.Effects)
	if c.profile = c.sim.profiles[key]; c.profile == nil {
		if len(c.sim.profiles) == maxCached {
			clear(c.sim.profiles)
		}
		c.profile = &profileSlot{}
		c.sim.profiles[key] = c.profile
	}
}

// simCache is what one figure uses again from one simulated fight to the next.
type simCache struct {
	// A resolution still reads the character as they were before it, so two copies take turns.
	copies [2]model.Character
	// alike is set while they differ from the original only in the four fields that spareCopy sets,
	// which must be all that a rule can change without Resolution.Edit.
	alike bool
	// profiles are by a hash of the choices and the effects.
	profiles map[uint64]*profileSlot
	// choices are the sets that have come up, by their hash.
	choices map[uint64]model.Values
}

const maxCached = 1024

func (f *Figure) simulated() Figure {
	twin := Figure{Character: new(*f.Character), Seat: f.Seat}
	twin.cache.sim = &simCache{profiles: map[uint64]*profileSlot{}, choices: map[uint64]model.Values{}}
	twin.findProfile()
	return twin
}

// spareCopy returns a copy of c that has only its tallies to itself.
func (s *simCache) spareCopy(c *model.Character) *model.Character {
	spare := &s.copies[0]
	if spare == c {
		spare = &s.copies[1]
	}
	if room := spare.Tallies; !s.alike {
		*spare = *c
		spare.Tallies = room
	}
	spare.Tallies = append(spare.Tallies[:0], c.Tallies...)
	spare.Effects, spare.Choices, spare.Gear = c.Effects, c.Choices, c.Gear
	return spare
}

// restore makes the copies alike again.
func (s *simCache) restore(original *model.Character) {
	for i := 0; i < len(s.copies) && !s.alike; i++ {
		s.copies[i] = *original
		s.copies[i].Tallies = nil
	}
	s.alike = true
}

// hashEffects leaves out what a profile may not depend on: an effect's time left, and whom it is about.
func hashEffects(effects []model.Effect) (sum uint64) {
	for i := range effects {
		e := &effects[i]
		sum = hash.Text(hash.Text(sum, e.Name), e.Detail)
		sum = hash.Mix(sum, uint64(2*len(e.Modifiers)+min(1, len(e.About))))
		for j := range e.Modifiers {
			m := &e.Modifiers[j]
			sum = hash.Mix(hash.Text(hash.Text(hash.Text(sum, m.Key), string(m.Op)), m.Reason), uint64(m.Amount))
		}
	}
	return sum
}

// withChoice returns changed choices. A simulation makes no new map for those that have come up before.
func (c *cache) withChoice(choices model.Values, key string, value model.Value) model.Values {
	if c.sim == nil || c.rebuilt {
		return withChoice(choices, key, value)
	}
	hashOf := func(value model.Value) uint64 {
		return hash.Mix(hash.Text(hash.Text(0, key), value.Text), uint64(value.Number))
	}
	if was, made := choices[key]; made {
		c.choices -= hashOf(was)
	}
	c.choices += hashOf(value)
	if c.sim.choices[c.choices] == nil {
		if len(c.sim.choices) == maxCached {
			clear(c.sim.choices)
		}
		c.sim.choices[c.choices] = withChoice(choices, key, value)
	}
	return c.sim.choices[c.choices]
}

// withOneLess counts an item that is used up among the choices, so that the profile without it is met again.
func (c *cache) withOneLess(item string, of int) {
	c.choices += hash.Mix(hash.Text(1, item), uint64(of))
}

func withChoice(choices model.Values, key string, value model.Value) model.Values {
	changed := make(model.Values, len(choices)+1)
	maps.Copy(changed, choices)
	changed[key] = value
	return changed
}
