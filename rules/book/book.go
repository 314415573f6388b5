// Package book reads a rule set's data, and holds what rule sets have in common.
//
// # Content
//
// One row type serves the built-in entries in the TOML files and the GM's own. Tag the fields that the GM may set,
// and a [Kind] derives the form, reads stored entries into rows, and offers the built-in rows to copy from:
//
//	type weapon struct {
//		book.Entry
//		Damage dice.Expr `form:"damage" default:"1d6"`
//		Ranged bool      `form:"reach" options:"Melee,Ranged"`
//		Bonus  book.Bonuses
//	}
//
//	s.Weapon = book.Kind[weapon]{Name: "weapon", Priced: true}.Merge(s.Weapon, customs, &s.Templates)
//
// [Form] lists the tags. What a row adds to the sheet is its [Bonuses]. [CustomGear] is the kind for plain items.
package book

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"

	"github.com/BurntSushi/toml"

	"holoscreen/assets"
	"holoscreen/model"
	"holoscreen/rules"
)

// Load decodes every data file of a rule set into one value. A key that nothing reads is an error.
func Load[T any](id string) (*T, error) {
	paths, err := fs.Glob(assets.Rules, "rules/"+id+"/*.toml")
	if err != nil {
		return nil, err
	}
	data := new(T)
	for _, path := range paths {
		meta, err := toml.DecodeFS(assets.Rules, path, data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if unread := meta.Undecoded(); len(unread) > 0 {
			return nil, fmt.Errorf("%s: unknown keys %v", path, unread)
		}
	}
	return data, nil
}

// Entry is what every row of rule data has.
type Entry struct {
	Name    string
	Aliases []string
	Summary string `form:"summary" label:"Description" empty:"none"`
	// Price is 0 for what is not for sale.
	Price int `form:"price" range:"0,1000000000" empty:"not for sale"`
	// Narrative entries change no number and no state by themselves.
	Narrative bool
	// Ours marks house content, which gives way to the GM's own of the same name.
	Ours   bool
	Emblem model.Emblem
}

// Option returns the entry as a member of a catalog.
func (e Entry) Option(group string) rules.Option {
	return rules.Option{Name: e.Name, Aliases: e.Aliases, Summary: e.Summary, Price: e.Price, Group: group, Emblem: e.Emblem, House: e.Ours}
}

// Described is Option with some facts before the summary.
func (e Entry) Described(group string, facts ...string) rules.Option {
	e.Summary = JoinGiven(" · ", JoinGiven(", ", facts...), e.Summary)
	return e.Option(group)
}

// Row is any row of rule data.
type Row interface {
	Option(group string) rules.Option
}

// Index returns the rows by name.
func Index[T Row](rows []T) map[string]*T {
	index := make(map[string]*T, len(rows))
	for i := range rows {
		index[rows[i].Option("").Name] = &rows[i]
	}
	return index
}

// Options returns the rows as one group of a catalog.
func Options[T Row](group string, rows []T) []rules.Option {
	return Map(rows, func(row T) rules.Option { return row.Option(group) })
}

// Named returns a plain option for each name.
func Named(names ...string) []rules.Option {
	return Map(names, func(name string) rules.Option { return rules.Option{Name: name} })
}

// Map returns what convert makes of each member of a list.
func Map[T, U any](list []T, convert func(T) U) []U {
	converted := slices.Grow([]U(nil), len(list))
	for _, member := range list {
		converted = append(converted, convert(member))
	}
	return converted
}

// Signed writes n with its sign, as a sheet does.
func Signed(n int) string { return If(n >= 0, "+") + strconv.Itoa(n) }
