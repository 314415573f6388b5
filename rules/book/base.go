package book

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Base is what a game works out once for a campaign. A game that embeds it has the About and Fields of rules.Game.
type Base struct {
	Info      rules.About
	FieldList []rules.Field
	// Templates are the forms of the GM's own content, and CustomGear those of their items that have no rules.
	Templates  []rules.Template
	CustomGear []rules.Option
}

// About implements rules.Game.
func (b *Base) About() rules.About { return b.Info }

// Fields implements rules.Game.
func (b *Base) Fields() []rules.Field { return b.FieldList }

// Field returns the field with a key. It panics if there is none.
func (b *Base) Field(key string) rules.Field {
	return b.FieldList[slices.IndexFunc(b.FieldList, func(f rules.Field) bool { return f.Key == key })]
}

// Pick returns the fields of a form.
func (b *Base) Pick(keys ...string) []rules.Field { return Map(keys, b.Field) }

// Setting is what c has chosen for a key.
func (b *Base) Setting(c *model.Character, key string) *rules.Setting {
	return new(Setting(c, b.Field(key)))
}

// Settings are what c has chosen for the keys.
func (b *Base) Settings(c *model.Character, keys ...string) rules.Settings {
	return Map(keys, func(key string) rules.Setting { return Setting(c, b.Field(key)) })
}

// Count is a number that is simply set, such as credits.
func (b *Base) Count(c *model.Character, key string) rules.Stat { return Count(c, b.Field(key)) }
