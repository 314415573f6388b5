package rules

import (
	"hash/maphash"
	"maps"

	"holoscreen/model"
)

// Rehearsal plays a copy of a scene over and over, by the same rules as the table but without a record:
// nothing is noted or traced, buffers are reused, and what is derived from a character is kept in their memo.
type Rehearsal struct {
	Scene Scene
	// Figures follow the order of the original scene, whatever becomes of the copy's.
	Figures []*Figure

	set        Referee
	encounter  model.Encounter
	originals  []Figure
	resolution Resolution
}

// NewRehearsal copies a scene's encounter and its combatants. The scene must not change while it is in use.
func NewRehearsal(set Referee, scene *Scene) *Rehearsal {
	h := &Rehearsal{set: set, encounter: scene.Encounter}
	h.resolution = Resolution{Scene: &h.Scene, quiet: true, onward: true}
	for _, f := range scene.Order {
		original := f.understudied()
		if original.Seated() {
			h.Vitals(&original)
		}
		h.originals, h.Figures = append(h.originals, original), append(h.Figures, &Figure{})
	}
	h.Reset()
	return h
}

// Reset puts everything back as the original scene has it.
func (h *Rehearsal) Reset() {
	for i, f := range h.Figures {
		*f = h.originals[i]
	}
	h.resolution.slab = h.resolution.slab[:0]
	h.Scene = Scene{Encounter: h.encounter, Order: append(h.Scene.Order[:0], h.Figures...)}
}

// Run applies a rule to the rehearsal's scene.
func (h *Rehearsal) Run(source Source, chooser Chooser, rule func(*Resolution)) error {
	r := &h.resolution
	r.source, r.chooser, r.err = source, chooser, nil
	rule(r)
	for i := range r.touched {
		f := r.touched[i].figure
		if f.understudy.examined = false; f.Memo == nil {
			f.Memo = &model.Memo{}
		}
	}
	r.forget()
	return r.err
}

// Vitals are the rule set's, which is asked again only after a rule has changed the figure. No rule may call it.
func (h *Rehearsal) Vitals(f *Figure) Vitals {
	u := &f.understudy
	if !u.examined {
		u.vitals, u.examined = h.set.Vitals(f.Character), true
	}
	return u.vitals
}

// understudy is what a figure needs to be changed cheaply. It is zero outside a rehearsal and the odds.
type understudy struct {
	*wardrobe
	// choices is a hash of how the character's choices differ from the original's.
	choices uint64
	// rebuilt is set once Resolution.Edit has changed who knows what, so that no earlier memo fits.
	rebuilt bool
	// vitals hold while examined is set.
	examined bool
	vitals   Vitals
}

type wardrobe struct {
	// A resolution still reads the character as they were before it, so two copies take turns.
	copies [2]model.Character
	// memos are by a hash of the choices and the effects, so that one serves again when a like fight comes round.
	memos map[uint64]*model.Memo
	// chosen are the sets of choices that have come up, by their hash.
	chosen map[uint64]model.Values
}

const maxMemos = 1024

var hashSeed = maphash.MakeSeed()

func (f *Figure) understudied() Figure {
	twin := Figure{Character: new(*f.Character), Seat: f.Seat, understudy: understudy{wardrobe: &wardrobe{memos: map[uint64]*model.Memo{}, chosen: map[uint64]model.Values{}}}}
	twin.Memo = &model.Memo{}
	twin.findMemo()
	return twin
}

// spareCopy returns a copy of c that has only its tallies to itself.
func (w *wardrobe) spareCopy(c *model.Character) *model.Character {
	spare := &w.copies[0]
	if spare == c {
		spare = &w.copies[1]
	}
	room := spare.Tallies[:0]
	*spare = *c
	spare.Tallies = room
	spare.Tallies = append(spare.Tallies, c.Tallies...)
	return spare
}

// findMemo gives the character the memo that fits them as they now are.
func (f *Figure) findMemo() {
	u := &f.understudy
	switch {
	case f.Memo == nil: // an ordinary figure, or one whom this resolution may still be editing
	case u.rebuilt:
		f.Memo = &model.Memo{}
	default:
		key := u.choices + hashEffects(f.Effects)
		if f.Memo = u.memos[key]; f.Memo == nil {
			if len(u.memos) == maxMemos {
				clear(u.memos)
			}
			f.Memo = &model.Memo{}
			u.memos[key] = f.Memo
		}
	}
}

func hashEffects(effects []model.Effect) (hash uint64) {
	type gist struct {
		earlier      uint64
		name, detail string
		about        bool
	}
	type modified struct {
		earlier  uint64
		modifier model.Modifier
	}
	for i := range effects {
		e := &effects[i]
		hash = maphash.Comparable(hashSeed, gist{hash, e.Name, e.Detail, e.About != ""})
		for _, m := range e.Modifiers {
			hash = maphash.Comparable(hashSeed, modified{hash, m})
		}
	}
	return hash
}

// choosing is withChoice without a new map for choices that have come up before.
func (u *understudy) choosing(choices model.Values, key string, value model.Value) model.Values {
	type choice struct {
		key   string
		value model.Value
		made  bool
	}
	was, made := choices[key]
	u.choices += maphash.Comparable(hashSeed, choice{key, value, true}) - maphash.Comparable(hashSeed, choice{key, was, made})
	if u.chosen[u.choices] == nil {
		if len(u.chosen) == maxMemos {
			clear(u.chosen)
		}
		u.chosen[u.choices] = withChoice(choices, key, value)
	}
	return u.chosen[u.choices]
}

func withChoice(choices model.Values, key string, value model.Value) model.Values {
	changed := make(model.Values, len(choices)+1)
	maps.Copy(changed, choices)
	changed[key] = value
	return changed
}
