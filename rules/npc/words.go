package npc

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"holoscreen/assets"
	"holoscreen/internal/match"
	"holoscreen/rules"
)

// wordLists is the contents of assets/people.
type wordLists struct {
	Style        []nameStyle
	Droid, Squad nameStyle
	Traits       struct{ Quirks, Motives, Light, Dark, Droid []string }
	Civilians    civilianWords
}

// nameStyle makes a name from one piece of each row.
type nameStyle struct {
	Species string
	Pieces  [][]string
}

var loadWords = sync.OnceValues(func() (*wordLists, error) {
	w := &wordLists{}
	if _, err := toml.DecodeFS(assets.People, "people/names.toml", w); err != nil {
		return nil, err
	}
	if _, err := toml.DecodeFS(assets.People, "people/civilians.toml", &w.Civilians); err != nil {
		return nil, err
	}
	_, err := toml.DecodeFS(assets.People, "people/traits.toml", &w.Traits)
	return w, err
})

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// pickFresh picks something that is not used, while there is any.
func pickFresh[T any](random *rand.Rand, from []T, used func(T) bool) T {
	return pick(random, prefer(from, func(item T) bool { return !used(item) }))
}

func (w *wordLists) styleOf(species rules.Species) nameStyle {
	if species.Droid {
		return w.Droid
	}
	return w.Style[max(0, slices.IndexFunc(w.Style, func(s nameStyle) bool { return match.Same(s.Species, species.Name) }))]
}

// newName makes a name that is not taken and, if it can, one that begins unlike the others.
// Once the style seems used up, it adds a numeral.
func (s nameStyle) newName(random *rand.Rand, taken func(string) bool, others ...string) string {
	const patience = 50
	for attempt := 0; ; attempt++ {
		var name strings.Builder
		for _, row := range s.Pieces {
			name.WriteString(pick(random, row))
		}
		if attempt >= patience {
			fmt.Fprintf(&name, " (%d)", attempt-patience+2)
		}
		alike := func(other string) bool { return strings.HasPrefix(other, fmt.Sprintf("%.3s", name.String())) }
		if (attempt > patience/2 || !slices.ContainsFunc(others, alike)) && !taken(name.String()) {
			return name.String()
		}
	}
}

// motives counts those of a side of the Force, or of droids, several times over, so that they come up about half the time.
func (w *wordLists) motives(side rules.ForceSide, droid bool) []string {
	own := map[rules.ForceSide][]string{rules.LightSide: w.Traits.Light, rules.DarkSide: w.Traits.Dark}[side]
	if droid {
		own = w.Traits.Droid
	}
	return slices.Concat(w.Traits.Motives, slices.Repeat(own, 4))
}
