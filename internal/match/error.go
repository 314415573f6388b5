package match

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Error says that a name matched nothing, or several things.
type Error struct {
	what, typed string
	// shown and folded hold each item's names. The nearest are found only if the message is wanted.
	shown     func(item int) string
	folded    [][]string
	ambiguous []int
	// closest are the items that the fewest edits would name. It is nil until they are needed.
	closest []int
	edits   int
}

const maxCandidates = 12

// Ambiguous reports whether the name matched several things.
func (e *Error) Ambiguous() bool { return len(e.ambiguous) > 0 }

// Distance is the share of the typed name that would have to change to make it a match.
func (e *Error) Distance() float64 {
	e.spellCheck()
	return float64(e.edits) / float64(len(Fold(e.typed))+1)
}

func (e *Error) Error() string {
	candidates := e.ambiguous
	if !e.Ambiguous() {
		candidates = e.nearest()
	}
	var list []string
	for _, item := range candidates[:min(len(candidates), maxCandidates)] {
		list = append(list, e.shown(item))
	}
	if more := len(candidates) - len(list); more > 0 {
		list = append(list, fmt.Sprintf("%d more", more))
	}
	switch {
	case e.Ambiguous():
		return fmt.Sprintf("%q could be %s", e.typed, Or(list))
	case len(list) == 0:
		return fmt.Sprintf("there is no %s %q", e.what, e.typed)
	default:
		return fmt.Sprintf("there is no %s %q. Did you mean %s?", e.what, e.typed, Or(list))
	}
}

// nearest returns the names that contain what was typed, or else the closest in spelling.
// When nothing is close, a short list is given whole.
func (e *Error) nearest() []int {
	typed := Fold(e.typed)
	if found := filter(e.folded, func(name string) bool { return len(typed) > 2 && strings.Contains(name, typed) }); len(found) > 0 {
		return found
	}
	if e.spellCheck(); e.edits > max(2, len(typed)/2) && len(e.folded) <= maxCandidates {
		return filter(e.folded, func(string) bool { return true })
	}
	return e.closest
}

func (e *Error) spellCheck() {
	if e.closest != nil {
		return
	}
	typed := Fold(e.typed)
	e.closest, e.edits = []int{}, len(typed)+1
	for item, names := range e.folded {
		for _, name := range names {
			if gap := utf8.RuneCountInString(typed) - utf8.RuneCountInString(name); max(gap, -gap) > e.edits {
				continue // its length alone puts it further off
			}
			switch edits := levenshtein.ComputeDistance(typed, name); {
			case edits < e.edits:
				e.closest, e.edits = append(e.closest[:0], item), edits
			case edits == e.edits && (len(e.closest) == 0 || e.closest[len(e.closest)-1] != item):
				e.closest = append(e.closest, item)
			}
		}
	}
}
