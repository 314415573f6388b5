package book

import (
	"slices"

	"holoscreen/model"
)

// slots counts the places that are taken in every memo. It changes only while packages are initialized.
var slots int

// Kept is one derived value's place in a character's model.Memo. The value must follow from the character alone,
// and not from what a memo outlives, such as their tallies. Nothing may change it or refer to the character from it.
type Kept[V any] struct{ slot int }

// Keep makes a Kept, for a package-level variable.
func Keep[V any]() Kept[V] {
	slots++
	return Kept[V]{slot: slots - 1}
}

// Of returns the value in a memo, deriving it if it is not there yet or if memo is nil.
func (k Kept[V]) Of(memo *model.Memo, derive func() V) V {
	if memo == nil {
		return derive()
	}
	return *k.in(memo, derive)
}

func (k Kept[V]) in(memo *model.Memo, derive func() V) *V {
	if memo.Slots == nil {
		memo.Slots = make([]any, slots)
	}
	value, known := memo.Slots[k.slot].(*V)
	if !known {
		value = new(shareable(derive()))
		memo.Slots[k.slot] = value
	}
	return value
}

// KeptBy is Kept for a value that also depends on one of a few keys, such as a weapon.
type KeptBy[K comparable, V any] struct{ entries Kept[[]keyed[K, V]] }

type keyed[K comparable, V any] struct {
	key   K
	value V
}

// KeepBy makes a KeptBy, for a package-level variable.
func KeepBy[K comparable, V any]() KeptBy[K, V] { return KeptBy[K, V]{Keep[[]keyed[K, V]]()} }

// Of is Kept.Of for one key.
func (k KeptBy[K, V]) Of(memo *model.Memo, key K, derive func() V) V {
	if memo == nil {
		return derive()
	}
	entries := k.entries.in(memo, func() []keyed[K, V] { return nil })
	for i := range *entries {
		if entry := &(*entries)[i]; entry.key == key {
			return entry.value
		}
	}
	value := shareable(derive())
	*entries = append(*entries, keyed[K, V]{key, value})
	return value
}

// shareable leaves a total no spare room, so that adding a term copies it.
func shareable[V any](value V) V {
	if total, ok := any(&value).(*model.Total); ok {
		*total = slices.Clip(*total)
	}
	return value
}
