package desk

import "holoscreen/rules"

// Memo holds a value that is worked out again only when the campaign or its key has changed.
type Memo[T any] struct {
	value    T
	key      string
	revision uint64
	filled   bool
}

// Get returns the value, calling work if it is out of date.
func (m *Memo[T]) Get(d *Desk, key string, work func() T) T {
	if !m.filled || m.revision != d.Table.Revision() || m.key != key {
		*m = Memo[T]{value: work(), key: key, revision: d.Table.Revision(), filled: true}
	}
	return m.value
}

// RulesMemo keeps a value until the house rules change, which makes a new rule set.
type RulesMemo[T any] struct {
	value T
	rules *rules.Set
}

// Get returns the value, calling work if it is out of date.
func (m *RulesMemo[T]) Get(d *Desk, work func() T) T {
	if m.rules != d.Table.Rules() {
		*m = RulesMemo[T]{work(), d.Table.Rules()}
	}
	return m.value
}
