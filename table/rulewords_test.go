package table_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var catalogWords = map[string]rules.CatalogKind{
	"$item": rules.Gear, "$power": rules.Learnable, "$label": rules.Conditions, "$stock": rules.Antagonists, "$vehicle": rules.StockVehicles, "$part": rules.VehicleParts,
}

// wordsOfRules lists what a placeholder can stand for in the campaign's own game, if it is one that depends on that.
func wordsOfRules(t require.TestingT, campaign *table.Table, cast []model.Listing, name string, random *rand.Rand) (all []string) {
	if kind, found := catalogWords[name]; found {
		return lists.Map(campaign.Rules().Catalog(kind), func(o rules.Option) string { return strconv.Quote(o.Name) })
	}
	about := campaign.Rules().About()
	entries := func(kinds []rules.Template) []string {
		return lists.Map(kinds, func(kind rules.Template) string { return kind.Kind + " Zork " + drawPair(kind.Fields, random) })
	}
	switch name {
	case "$field":
		return []string{drawPair(campaign.Rules().Fields(), random)}
	case "$rule":
		return []string{drawPair(lists.Map(about.HouseRules, func(rule rules.HouseRule) rules.Field { return rule.Field }), random)}
	case "$custom":
		return entries(about.Templates)
	case "$own":
		return entries(about.OwnKinds)
	case "$award":
		return about.Awards
	case "$thing":
		if open := campaign.Scenes().Get(campaign.Scenes().Open()); open != nil {
			return lists.Map(open.Things, func(thing model.Thing) string { return strconv.Quote(thing.Name) })
		}
	}
	for _, i := range random.Perm(len(cast)) {
		if all = wordsOfCharacter(t, campaign, cast, cast[i].ID, name, random); len(all) > 0 {
			break
		}
	}
	return all
}

// wordsOfCharacter is wordsOfRules for what one character has or can do. Most begin with their name.
func wordsOfCharacter(t require.TestingT, campaign *table.Table, cast []model.Listing, id model.ID, name string, random *rand.Rand) []string {
	c, err := campaign.Character(id)
	require.NoError(t, err)
	theirs := func(what string) string { return fmt.Sprintf("%q %q", c.Name, what) }
	actions := func() []rules.Action {
		all, err := campaign.Actions().Of(id)
		require.NoError(t, err)
		return all
	}
	switch name {
	case "$held":
		return lists.Map(c.Gear, func(item model.Item) string { return theirs(item.Name) })
	case "$learned":
		return lists.Map(c.Learned, func(l model.Learned) string { return theirs(l.Name) })
	case "$suffered":
		return lists.Map(c.Effects, func(e model.Effect) string { return theirs(e.Name) })
	case "$modified":
		return lists.Map(c.Modifiers, func(m model.Modifier) string { return theirs(m.Key) })
	case "$stat":
		return lists.Map(campaign.Sheet(c).Stats(), func(s rules.Stat) string { return strconv.Quote(c.Name) + " " + s.Key })
	case "$weapon":
		return lists.Map(campaign.Sheet(c).Attacks, func(a rules.Attack) string { return strconv.Quote(a.Name) })
	case "$check":
		checks := slices.DeleteFunc(actions(), func(a rules.Action) bool { return a.Beat == "" })
		return lists.Map(checks, func(a rules.Action) string { return strconv.Quote(a.Name) })
	case "$attempt":
		return lists.Map(actions(), func(a rules.Action) string {
			words := []string{theirs(a.Name), "on"}
			for _, i := range random.Perm(len(cast))[:min(a.MinTargets+random.IntN(2), a.MaxTargets, len(cast))] {
				words = append(words, strconv.Quote(cast[i].Name))
			}
			return strings.TrimSuffix(strings.Join(words, " "), " on")
		})
	default:
		return nil
	}
}

// drawPair makes up a key=value for one of some fields.
func drawPair(fields []rules.Field, random *rand.Rand) string {
	if len(fields) == 0 {
		return ""
	}
	field := fields[random.IntN(len(fields))]
	values := append(lists.Map(field.Options, func(o rules.Option) string { return o.Name }), field.Format(field.Default))
	switch field.Kind {
	case rules.NumberField:
		values = append(values, field.Parts.Format(field.Min), field.Parts.Format(field.Max), field.Parts.Format(min(field.Max, field.Default.Number+1)))
	case rules.SwitchField:
		values = []string{"yes", "no"}
	case rules.DiceField:
		values = append(values, "2d6+1")
	default:
	}
	return fmt.Sprintf("%s=%q", field.Key, values[random.IntN(len(values))])
}
