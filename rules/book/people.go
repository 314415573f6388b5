package book

import (
	"slices"
	"sync"

	"github.com/BurntSushi/toml"

	"holoscreen/assets"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// KeyJob is the key of what an NPC does for a living. No rule reads it.
const KeyJob = "job"

// Job returns the field of KeyJob.
func Job() rules.Field {
	return rules.Field{Key: KeyJob, Label: "Job", Kind: rules.TextField, Optional: true}
}

// Who is a character's species and job, such as "Rodian Bartender". It is empty if there is neither.
func Who(c *model.Character, species string) string {
	return JoinGiven(" ", species, c.Choices.Text(KeyJob))
}

var namedSpecies = sync.OnceValue(func() (names struct{ Style []struct{ Species string } }) {
	if _, err := toml.DecodeFS(assets.People, "people/names.toml", &names); err != nil {
		panic(err) // it is built in
	}
	return names
})

// OtherSpecies are the well-known species that a game does not list. They are only a description.
func OtherSpecies(listed []rules.Option) (others []rules.Option) {
	for _, style := range namedSpecies().Style {
		if !slices.ContainsFunc(listed, func(o rules.Option) bool { return match.Same(o.Name, style.Species) }) {
			others = append(others, rules.Option{Name: style.Species, Group: "With no rules of their own", House: true})
		}
	}
	return others
}

// WithOtherSpecies adds OtherSpecies to those that are listed.
func WithOtherSpecies(listed []rules.Option) []rules.Option {
	return slices.Concat(listed, OtherSpecies(listed))
}

// SaberOffer is the gear to offer a Jedi: a lightsaber, unless they carry one of the weapons already.
func SaberOffer[W any](c *model.Character, weapons map[string]*W) []string {
	if slices.ContainsFunc(c.Gear, func(item model.Item) bool { return weapons[item.Name] != nil }) {
		return nil
	}
	return []string{"Lightsaber"}
}

// GivenJob is the setting of a full character's job, if they have one.
func (b *Base) GivenJob(c *model.Character) rules.Settings {
	if !c.Choices.Has(KeyJob) {
		return nil
	}
	return b.Settings(c, KeyJob)
}
