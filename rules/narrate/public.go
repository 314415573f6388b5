package narrate

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
)

// NightEnds is the last line of a game night.
const NightEnds = "The game night ends"

// Knowledge is what the players know things by.
type Knowledge struct {
	// Aliases are today's. Those that an entry was written under count too.
	Aliases Aliases
	// Visible reports whether anyone can see a condition. A label of the GM's own may be a secret.
	Visible func(label string) bool
}

// Public returns what the players may know of some entries, in the same order.
func Public(entries []*model.Entry, known Knowledge) (public []*model.Entry) {
	fights := oldFightNames(entries)
	for _, entry := range entries {
		if entry.Private || entry.Struck || entry.Kind == model.EditEntry {
			continue
		}
		if !entry.Published {
			entry = withoutOwnLabels(withoutFightName(entry, fights), known.Visible)
		}
		if told := filtered(entry, known.Aliases.For(entry)); !Untold(entry) && (told.Text != "" || !told.Empty()) {
			public = append(public, told)
		}
	}
	return public
}

// Untold reports whether an entry has nothing for the players, since all that it tells is of those whom they could not see.
func Untold(e *model.Entry) bool {
	f := filter{entry: e}
	switch {
	case len(e.Unseen) == 0:
		return false
	case f.unseen(e.Actor):
		return len(f.results()) == 0
	case e.Text == "":
		return len(f.results())+len(f.changes(e.Changes)) == 0
	default:
		return false
	}
}

func filtered(e *model.Entry, aliases map[string]string) *model.Entry {
	names := AliasesIn(e, aliases)
	if len(e.Aliases)+len(e.Unseen) > 0 {
		names = maps.Collect(maps.All(names))
		maps.Copy(names, e.Aliases)
		for _, name := range unseenNames(e) {
			names[name] = "someone"
		}
	}
	f := filter{entry: e, aliases: names}
	public := &model.Entry{Seq: e.Seq, Time: e.Time, Night: e.Night, Kind: e.Kind, Subject: f.text(e.Subject), Text: f.text(cmp.Or(e.Told, e.Text))}
	public.Changes = f.changes(e.Changes)
	public.Rolls = f.rolls()
	public.Results = f.results()
	if f.unseen(e.Actor) {
		targets := slices.Compact(lists.Map(public.Results, func(r model.Result) string { return r.Name }))
		public.Subject, public.Text = "Someone", "attacks "+match.And(targets)
	}
	return public
}

func (f filter) rolls() (public []model.Roll) {
	for _, roll := range f.entry.Rolls {
		if f.covert(roll.Key.Owner) || f.unseen(roll.Key.Owner) || f.unseen(roll.Key.Target) || (roll.Unseen && len(f.entry.Unseen) > 0) {
			continue
		}
		roll.Who, roll.Label, roll.Note = f.text(roll.Who), f.text(roll.Label), f.text(roll.Note)
		roll.Bonus, roll.Need = f.terms(roll.Bonus), f.terms(roll.Need)
		public = append(public, roll)
	}
	return public
}

// terms may name whom a bonus is from, or against. One that is idle would say why, which may be a secret.
func (f filter) terms(total model.Total) (public model.Total) {
	for _, term := range total {
		if term.Idle == "" {
			term.Source = f.text(term.Source)
			public = append(public, term)
		}
	}
	return public
}

// results leaves out what would tell an NPC's numbers: what was rolled against, and the damage that got past their armour.
func (f filter) results() (public []model.Result) {
	for _, result := range f.entry.Results {
		if result.Struck || f.unseen(result.Target) {
			continue
		}
		told := model.Result{Strike: result.Strike, Name: f.text(result.Name), Verdict: f.text(result.Verdict), Grade: result.Grade, Changes: f.changes(result.Changes), Declared: result.Declared}
		if !f.covert(result.Target) {
			told.Amount, told.HasAmount, told.Healing, told.Edited = result.Amount, result.HasAmount, result.Healing, result.Edited
		}
		if !slices.ContainsFunc(slices.Concat(f.entry.Covert, f.entry.Unseen), func(id model.ID) bool { return !f.onlyCaught(id) }) {
			told.Contest = result.Contest
		}
		public = append(public, told)
	}
	return public
}

// onlyCaught reports whether someone is in the entry only as an unseen target, whose absence from it must not show.
func (f filter) onlyCaught(id model.ID) bool {
	return f.unseen(id) && id != f.entry.Actor && f.entry.Told != "" &&
		slices.ContainsFunc(f.entry.Results, func(r model.Result) bool { return r.Target == id })
}

// unseenNames are those that the rules may have put in a verdict or a remark about someone else.
func unseenNames(e *model.Entry) (names []string) {
	f := filter{entry: e}
	if f.unseen(e.Actor) {
		names = append(names, e.Subject)
	}
	for _, result := range e.Results {
		if f.unseen(result.Target) {
			names = append(names, result.Name)
		}
	}
	for _, change := range e.AllChanges() {
		if f.unseen(change.Who) {
			names = append(names, change.Name)
		}
	}
	return names
}

type filter struct {
	entry   *model.Entry
	aliases map[string]string
}

func (f filter) covert(id model.ID) bool { return slices.Contains(f.entry.Covert, id) }

func (f filter) unseen(id model.ID) bool { return slices.Contains(f.entry.Unseen, id) }

// changes keeps, of an NPC, only what can be seen: a condition that begins or ends in front of the players.
func (f filter) changes(changes []model.Change) (public []model.Change) {
	for _, change := range changes {
		seen := (change.Kind == model.Gained || change.Kind == model.Lost) && f.entry.Kind != model.StoryEntry && !change.Inward
		if f.covert(change.Who) {
			change.To = 0
		}
		if (seen || !f.covert(change.Who)) && !f.unseen(change.Who) {
			change.Name, change.Label = f.text(change.Name), f.text(change.Label)
			public = append(public, change)
		}
	}
	return public
}

func (f filter) text(text string) string { return Aliased(text, f.aliases) }

// Recap retells public entries, oldest first, as sentences to read out.
func Recap(entries []*model.Entry) (sentences []string) {
	for _, e := range entries {
		text := strings.TrimSpace(e.Subject + " " + e.Text)
		if (e.Kind != model.StoryEntry && e.Kind != model.NoteEntry) || text == NightEnds {
			continue
		}
		if last, _ := utf8.DecodeLastRuneInString(text); !strings.ContainsRune(".!?…。”\"", last) {
			text += "."
		}
		sentences = append(sentences, model.Capitalised(text)) // an alias may begin with a small letter
	}
	return sentences
}
