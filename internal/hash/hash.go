// Package hash builds the keys of caches that are asked millions of times a second, for which maphash.Comparable is too slow.
package hash

import (
	"hash/maphash"
	"math"
	"math/bits"
)

var seed = maphash.MakeSeed()

// Mix adds a value to a hash. Any number will do to start one.
func Mix(hash, value uint64) uint64 {
	const golden, odd = 0x9e3779b97f4a7c15, 0xe7037ed1a0b428db
	high, low := bits.Mul64(hash^golden, value^odd)
	return high ^ low
}

// Text is Mix for a text. Its result differs from one run of the program to the next.
func Text(hash uint64, text string) uint64 {
	if text == "" {
		return Mix(hash, 0)
	}
	return Mix(hash, maphash.String(seed, text))
}

// Floats is a hash of some numbers, in their order.
func Floats(numbers ...float64) (hash uint64) {
	for _, number := range numbers {
		hash = Mix(hash, math.Float64bits(number))
	}
	return hash
}
