// Package lists has the two loops over a slice that the standard library lacks.
package lists

import "slices"

// Map returns what convert makes of each item.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Find returns the first item that is wanted, and reports whether there is one.
func Find[T any](items []T, wanted func(T) bool) (item T, found bool) {
	if at := slices.IndexFunc(items, wanted); at >= 0 {
		return items[at], true
	}
	return item, false
}

// Extend appends a zero element and points to it. A large one is filled in there sooner than it is built and copied.
func Extend[T any](list []T) ([]T, *T) {
	list = slices.Grow(list, 1)[:len(list)+1]
	last := &list[len(list)-1]
	*last = *new(T)
	return list, last
}
