package narrate

import (
	"regexp"
	"slices"
	"strings"

	"holoscreen/model"
)

// OwnSuffix ends the source of each term that comes from an effect of the GM's own.
const OwnSuffix = " (GM)"

// withoutOwnLabels returns an entry in which the GM's own effects have no names.
func withoutOwnLabels(original *model.Entry, visible func(label string) bool) *model.Entry {
	e := *original
	named := func(changes []model.Change) []model.Change {
		return slices.DeleteFunc(slices.Clone(changes), func(c model.Change) bool {
			return (c.Kind == model.Gained || c.Kind == model.Lost) && !visible(c.Label)
		})
	}
	e.Changes, e.Results, e.Rolls = named(e.Changes), slices.Clone(e.Results), slices.Clone(e.Rolls)
	for i := range e.Rolls {
		e.Rolls[i].Bonus, e.Rolls[i].Need = unnamedTerms(e.Rolls[i].Bonus), unnamedTerms(e.Rolls[i].Need)
	}
	for i := range e.Results {
		result := &e.Results[i]
		result.Changes = named(result.Changes)
		byEffect := e.Text == "" && result.Grade == model.Ungraded && result.HasAmount && !result.Healing
		if !byEffect || visible(result.Verdict) {
			continue
		}
		for j := range e.Rolls {
			if e.Rolls[j].Label == result.Verdict {
				e.Rolls[j].Label = "Damage"
			}
		}
		result.Verdict = "Hurt"
	}
	return &e
}

func unnamedTerms(total model.Total) model.Total {
	total = slices.Clone(total)
	for i := range total {
		if strings.HasSuffix(total[i].Source, OwnSuffix) {
			total[i].Source = "GM"
		}
	}
	return total
}

// withoutFightName returns an entry that does not give the GM's name for a fight. oldNames are for a line from format 1.
func withoutFightName(original *model.Entry, oldNames []string) *model.Entry {
	e, names := *original, []string{original.Fight}
	if !e.Traced {
		names = append([]string{oldFightName(original)}, oldNames...)
	}
	for _, name := range names {
		switch {
		case name == "":
		case e.Subject == name && (e.Traced || name == oldFightName(original)) && !strings.HasPrefix(e.Text, "join"):
			e.Subject = "The fight"
		case strings.HasSuffix(e.Text, " "+name) && e.Kind != model.NoteEntry && (e.Traced || oldMention.MatchString(e.Text)):
			e.Text = strings.TrimSuffix(e.Text, name) + "the fight"
		}
	}
	return &e
}

// Lines from format 1 do not say where they name a fight, so it is told from their wording.
var (
	oldSubject = regexp.MustCompile(`^(begins($|: )|ends in round \d|is paused$|is back on the table$)`)
	oldJoining = regexp.MustCompile(`^joins? (.+)$`)
	oldMention = regexp.MustCompile(`^(joins?|gets|each get) `)
)

func oldFightName(e *model.Entry) string {
	if e.Traced || e.Kind == model.NoteEntry {
		return ""
	}
	if oldSubject.MatchString(e.Text) {
		return e.Subject
	}
	if found := oldJoining.FindStringSubmatch(e.Text); found != nil {
		return found[1]
	}
	return ""
}

// oldFightNames lists the fights that ended in format 1, which gave their names to the experience that they earned.
func oldFightNames(entries []*model.Entry) (names []string) {
	for _, e := range entries {
		if name := oldFightName(e); name != "" && strings.HasPrefix(e.Text, "ends") && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
