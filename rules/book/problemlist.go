package book

import (
	"fmt"
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// ProblemList gathers the ways in which a build breaks the rules.
type ProblemList []string

// AddIf lists a problem if it applies.
func (l *ProblemList) AddIf(applies bool, format string, args ...any) {
	if applies {
		*l = append(*l, fmt.Sprintf(format, args...))
	}
}

// Unknowns lists the choices and the things learned that the rules do not know. The character keeps them all the same.
func Unknowns(c *model.Character, fields []rules.Field, learnable func(name string) bool) (l ProblemList) {
	for _, key := range slices.Sorted(maps.Keys(c.Choices)) {
		i := slices.IndexFunc(fields, func(f rules.Field) bool { return f.Key == key })
		l.AddIf(i < 0, "%s=%s means nothing in these rules.", key, c.Choices[key])
		l.AddIf(i >= 0 && !accepts(fields[i], c.Choices[key]), "%s=%s is not one of the choices.", key, c.Choices[key])
	}
	for _, learned := range c.Learned {
		l.AddIf(!learnable(learned.Name), "%s is not in these rules.", learned.Name)
	}
	return l
}
