package narrate

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Roster is a warband in words. It has nothing of the GM's notes.
type Roster struct {
	Name, Total string
	Lines       []RosterLine
	Problems    []string
}

// RosterLine is some models that are alike.
type RosterLine struct {
	// Name ends in their number, if there are several. Points are the cost of them all.
	Name, Profile string
	Points        int
	// Has names their gear and what they have learned, and Granted what comes with those, as with a rank. Rules explains them.
	Has, Granted []string
	Rules        []rules.Fact
	// Glance are their numbers.
	Glance []rules.Stat
}

// NewRosterLine describes so many of a model.
func NewRosterLine(set *rules.Set, c *model.Character, count int) RosterLine {
	status, sheet := set.Status(c), set.Sheet(c)
	line := RosterLine{Name: c.Name, Profile: status.Summary, Points: count * status.Cost, Has: lists.Map(c.Gear, Item)}
	if count > 1 {
		line.Name = fmt.Sprintf("%s ×%d", c.Name, count)
	}
	for _, key := range sheet.Glance {
		if stat, ok := sheet.Stat(key); ok {
			line.Glance = append(line.Glance, stat)
		}
	}
	catalog := slices.Concat(set.Catalog(rules.Gear), set.Catalog(rules.Learnable))
	explain := func(name string) (added bool) {
		option, found := lists.Find(catalog, func(o rules.Option) bool { return o.Name == name })
		rule := rules.Fact{Label: name, Text: option.Summary}
		if added = found && !slices.Contains(line.Rules, rule); added {
			line.Rules = append(line.Rules, rule)
		}
		return added
	}
	for _, item := range c.Gear {
		explain(item.Name)
	}
	for _, learned := range c.Learned {
		line.Has = append(line.Has, learned.Name)
		explain(learned.Name)
	}
	for _, section := range sheet.Sections {
		for _, block := range section.Blocks {
			chips, _ := block.(rules.Chips)
			for _, chip := range chips.Items {
				if explain(chip.Name) {
					line.Granted = append(line.Granted, chip.Name)
				}
			}
		}
	}
	return line
}

// Brief is the profile and what they have, on one line.
func (l RosterLine) Brief() string {
	if len(l.Has) == 0 {
		return l.Profile
	}
	return l.Profile + " · " + strings.Join(l.Has, ", ")
}
