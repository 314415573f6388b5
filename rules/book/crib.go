package book

import (
	"slices"

	"holoscreen/rules"
)

// InGroups returns the topics of some groups, group by group.
func InGroups(topics []rules.Option, groups ...string) (chosen []rules.Option) {
	for _, group := range groups {
		chosen = append(chosen, slices.DeleteFunc(slices.Clone(topics), func(o rules.Option) bool { return o.Group != group })...)
	}
	return chosen
}

// ConditionTopics are the conditions that have a rule to tell, or only those named.
func ConditionTopics(set rules.Game, only ...string) (topics []rules.Option) {
	for _, condition := range set.Catalog(rules.Conditions) {
		if condition.Summary != "" && (len(only) == 0 || slices.Contains(only, condition.Name)) {
			topics = append(topics, rules.Option{Name: condition.Name, Group: "Conditions", Summary: condition.Summary})
		}
	}
	return topics
}

// Counted is a fact such as "5 rounds", or no text for none.
func Counted(label string, n int, unit string) rules.Fact {
	return rules.Fact{Label: label, Text: If(n > 0, Plural(n, unit))}
}
