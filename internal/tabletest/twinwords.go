package tabletest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
)

// filler fills in the forms of Twins. With one seed, it picks the same people and places in either game.
type filler struct {
	*Twins
	game   int
	random *rand.Rand
	// last is whoever was named last, and lastWord the last that was made up.
	last     *model.Character
	lastWord string
}

func pickOne[T any](random *rand.Rand, from []T) (picked T) {
	if n := random.Uint64(); len(from) > 0 {
		picked = from[n%uint64(len(from))]
	}
	return picked
}

func (f *filler) value(placeholder string) string {
	g, public := f.Games[f.game], f.public[f.game]
	switch placeholder {
	case "$who":
		return f.name(public)
	case "$pc":
		return f.name(public[:2])
	case "$npc":
		return f.name(public[2:])
	case "$stranger":
		return f.name(public[2:3])
	case "$craft":
		return f.name(public[6:])
	case "$fighter":
		return f.name(public[7:])
	case "$helm":
		return f.name(f.helm[f.game : f.game+1])
	case "$other":
		return f.name(f.among(func(who *rules.Figure) bool { return slices.Contains(public, who.ID) && who.Seat.LastSeen != nil }))
	case "$secret":
		return f.name(f.secrets())
	case "$new":
		return strconv.Quote(slices.MaxFunc(g.Fight().Combatants(), func(a, b *rules.Figure) int { return a.Seat.Joined - b.Seat.Joined }).Name)
	case "$use":
		return f.use(public, public)
	case "$attack":
		return f.use(public[2:], public[:2])
	case "$lurk":
		aboard := func(id model.ID) bool { return g.Fight().Carrier(g.Fight().Figure(id)) != nil } // what they do is told as their ship's
		return f.use(slices.DeleteFunc(f.secrets(), aboard), nil) + " stay_hidden=yes"
	case "$live":
		return strconv.Quote(g.Scenes().Get(g.Scenes().Live()).Name)
	case "$stat":
		return pickOne(f.random, g.Characters().Modifiable(f.last)[3:]).Name
	default:
		return f.word(placeholder)
	}
}

func (f *filler) word(placeholder string) string {
	g := f.Games[f.game]
	switch placeholder {
	case "$n":
		return strconv.Itoa(1 + f.random.IntN(4))
	case "$at":
		return fmt.Sprint(1+f.random.IntN(15), ",", 1+f.random.IntN(10))
	case "$sealed":
		return fmt.Sprint(20+f.random.IntN(3), ",", 1+f.random.IntN(10))
	case "$word":
		f.lastWord = fmt.Sprint([]string{"Plot", "Scheme"}[f.game], f.random.IntN(1000), "x")
		return f.lastWord
	case "$same":
		return f.lastWord
	case "$side":
		if g.Rules().About().BySide { // its turn is announced
			return "Hutts"
		}
		return f.word("$word")
	case "$stock":
		return strconv.Quote(pickOne(f.random, g.Rules().Catalog(rules.Antagonists)).Name)
	case "$condition":
		return strconv.Quote(pickOne(f.random, g.Rules().Catalog(rules.Conditions)).Name)
	case "$check":
		return kits[g.Campaign().Rules].check
	case "$roll":
		if g.Rules().About().Open {
			return "secret No dice are"
		}
		return "roll 3d6"
	default:
		require.Failf(f.t, "unknown placeholder", "%s", placeholder)
		return ""
	}
}

func (f *filler) among(wanted func(*rules.Figure) bool) (ids []model.ID) {
	for _, who := range f.Games[f.game].Fight().Combatants() {
		if wanted(who) {
			ids = append(ids, who.ID)
		}
	}
	return ids
}

func (f *filler) secrets() []model.ID {
	return f.among(func(who *rules.Figure) bool {
		return !slices.Contains(f.public[f.game], who.ID) && who.ID != f.ship[f.game]
	})
}

// name picks someone. With nobody to pick, the line that it is for is refused.
func (f *filler) name(from []model.ID) string {
	c, err := f.Games[f.game].Table.Character(pickOne(f.random, from))
	if err != nil {
		return "Nobody"
	}
	f.last = c
	return strconv.Quote(c.Name)
}

// use has one of the actors do anything that they know, more often to somebody than not.
func (f *filler) use(actors, targets []model.ID) string {
	actor := f.name(actors)
	if len(actors) == 0 {
		return "use Nobody"
	}
	actions, err := f.Games[f.game].Actions().Of(f.last.ID)
	require.NoError(f.t, err)
	aimed := len(targets) > 0 && f.random.IntN(4) > 0
	action := pickOne(f.random, slices.DeleteFunc(actions, func(a rules.Action) bool {
		return a.Unknown || (a.MinTargets > 0) != aimed || a.Name == "Pick Up" // with "anyway" it reaches into the sealed room
	}))
	line := fmt.Sprintf("use %s %q", actor, action.Name)
	if aimed {
		line += " on " + f.name(targets)
	}
	if aimed && action.MaxTargets > 1 {
		line += " " + f.name(targets)
	}
	return line + " anyway"
}
