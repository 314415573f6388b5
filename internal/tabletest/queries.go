package tabletest

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Character returns the character or combatant with exactly this name.
func (g *Game) Character(name string) *model.Character {
	g.t.Helper()
	cast, err := g.Roster().Cast()
	require.NoError(g.t, err)
	i := slices.IndexFunc(cast, func(l model.Listing) bool { return l.Name == name })
	require.NotEqual(g.t, -1, i, "nobody is called %s", name)
	c, err := g.Table.Character(cast[i].ID)
	require.NoError(g.t, err)
	return c
}

// Sheet returns a character's sheet.
func (g *Game) Sheet(name string) rules.Sheet {
	g.t.Helper()
	return g.Table.Sheet(g.Character(name))
}

// Value returns a number on a character's sheet.
func (g *Game) Value(name, key string) int {
	g.t.Helper()
	stat, ok := g.Sheet(name).Stat(key)
	require.True(g.t, ok, "%s has no value %s", name, key)
	return stat.Total.Value()
}

// Values asserts some of the numbers on a character's sheet.
func (g *Game) Values(name string, want map[string]int) {
	g.t.Helper()
	got := make(map[string]int, len(want))
	for key := range want {
		got[key] = g.Value(name, key)
	}
	assert.Equal(g.t, want, got, name)
}

// Attack returns a weapon's bonus and damage as the sheet shows them.
func (g *Game) Attack(name, weapon string) (bonus int, damage string) {
	g.t.Helper()
	attacks := g.Sheet(name).Attacks
	i := slices.IndexFunc(attacks, func(a rules.Attack) bool { return a.Name == weapon })
	require.NotEqual(g.t, -1, i, "%s has no attack %s", name, weapon)
	return attacks[i].Bonus.Total.Value(), attacks[i].Damage.Text()
}

// Conditions names a character's states, then its effects.
func (g *Game) Conditions(name string) (names []string) {
	g.t.Helper()
	c := g.Character(name)
	for _, state := range g.Rules().Status(c).States {
		names = append(names, state.Text)
	}
	for _, effect := range c.Effects {
		if !slices.Contains(names, effect.Name) {
			names = append(names, effect.Name)
		}
	}
	return names
}

// Fight returns a copy of the open scene.
func (g *Game) Fight() *fight.Fight {
	g.t.Helper()
	f, err := g.Scenes().OpenFight()
	require.NoError(g.t, err)
	return f
}

// At is the cell of someone's token, as the token command takes it.
func (g *Game) At(name string) string {
	g.t.Helper()
	at := g.Fight().Figure(g.Character(name).ID).Seat.Token.At
	return fmt.Sprintf("%g,%g", at.X-0.5, at.Y-0.5)
}

// Left is how much of someone's turn is not yet spent.
func (g *Game) Left(name string) int {
	g.t.Helper()
	f := g.Fight()
	return f.Left(f.Figure(g.Character(name).ID))
}

// Turn names whoever is acting, or is empty.
func (g *Game) Turn() string {
	g.t.Helper()
	if active := g.Fight().Active(); active != nil {
		return active.Name
	}
	return ""
}

// Round is 0 unless a fight is running.
func (g *Game) Round() int {
	g.t.Helper()
	return g.Fight().Scene.Round
}

// Order names the combatants in turn order.
func (g *Game) Order() (names []string) {
	g.t.Helper()
	for _, who := range g.Fight().Combatants() {
		names = append(names, who.Name)
	}
	return names
}
