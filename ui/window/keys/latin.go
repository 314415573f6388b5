package keys

import (
	"slices"
	"unicode"
)

// The letters of the Russian layout, and the Latin ones that are printed on the same keys.
var (
	cyrillic = []rune("йцукенгшщзфывапролдячсмить")
	latin    = []rune("qwertyuiopasdfghjklzxcvbnm")
)

// Latin returns the small Latin letter on the key that types a Cyrillic one, and any other character as it is.
// It is for letters that are commands, never for text.
func Latin(r rune) rune {
	if at := slices.Index(cyrillic, unicode.ToLower(r)); at >= 0 {
		return latin[at]
	}
	return r
}
