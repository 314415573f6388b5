package narrate

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
)

// NightEnds is the last line of a game night.
const NightEnds = "The game night ends"

// Knowledge is what the players know things by.
type Knowledge struct {
	// Aliases are today's, by real name. Those that an entry was written under count too.
	Aliases map[string]string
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
		if told := filtered(entry, known.Aliases); !Untold(entry) && (told.Text != "" || !told.Empty()) {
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
	if len(e.Aliases) > 0 {
		names = maps.Collect(maps.All(names))
		maps.Copy(names, e.Aliases)
	}
	f := filter{entry: e, aliases: names}
	public := &model.Entry{Seq: e.Seq, Time: e.Time, Night: e.Night, Kind: e.Kind, Subject: f.text(e.Subject), Text: f.text(cmp.Or(e.Told, e.Text))}
	public.Changes = f.changes(e.Changes)
	for _, roll := range e.Rolls {
		if !f.covert(roll.Key.Owner) && !f.unseen(roll.Key.Owner) && !f.unseen(roll.Key.Target) {
			roll.Who = f.text(roll.Who)
			public.Rolls = append(public.Rolls, roll)
		}
	}
	public.Results = f.results()
	if f.unseen(e.Actor) {
		targets := slices.Compact(lists.Map(public.Results, func(r model.Result) string { return r.Name }))
		public.Subject, public.Text = "Someone", "attacks "+match.And(targets)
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
		if len(f.entry.Covert)+len(f.entry.Unseen) == 0 {
			told.Contest = result.Contest
		}
		public = append(public, told)
	}
	return public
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
		seen := (change.Kind == model.Gained || change.Kind == model.Lost) && f.entry.Kind != model.StoryEntry
		if (seen || !f.covert(change.Who)) && !f.unseen(change.Who) {
			change.Name, change.Label = f.text(change.Name), f.text(change.Label)
			public = append(public, change)
		}
	}
	return public
}

func (f filter) text(text string) string { return Aliased(text, f.aliases) }

// Aliased returns a text with each alias in place of its real name, the longest names first.
func Aliased(text string, aliases map[string]string) string {
	if len(aliases) == 0 {
		return text
	}
	names := slices.SortedFunc(maps.Keys(aliases), func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	var told strings.Builder
	for at := 0; at < len(text); {
		i := slices.IndexFunc(names, func(name string) bool { return wordAt(text, at, name) })
		if i < 0 {
			told.WriteByte(text[at])
			at++
			continue
		}
		told.WriteString(aliases[names[i]])
		at += len(names[i])
	}
	return told.String()
}

// Aliases returns what to call the characters who have an alias: by their real name, and by each word of it that could give them away.
// A word that is also in the name of one of the others, who are to be those in the scene, could not.
func Aliases(characters []model.Listing) map[string]string {
	aliases := map[string]string{}
	for _, who := range characters {
		if who.Alias == "" {
			continue
		}
		for word := range strings.FieldsSeq(who.Name) {
			shares := func(other model.Listing) bool {
				return other.Alias == "" && slices.Contains(strings.Fields(other.Name), word)
			}
			first, _ := utf8.DecodeRuneInString(word)
			if unicode.IsUpper(first) && len(word) > 1 && !slices.Contains([]string{"The", "An", "Of"}, word) && !match.Contains(who.Alias, word) && !slices.ContainsFunc(characters, shares) {
				aliases[word] = who.Alias
			}
		}
	}
	for _, who := range characters {
		if who.Alias != "" {
			aliases[who.Name] = who.Alias
		}
	}
	return aliases
}

// wordAt reports whether text has word at an offset, in any letter case, and not as part of a longer word.
func wordAt(text string, at int, word string) bool {
	if len(text)-at < len(word) || !strings.EqualFold(text[at:at+len(word)], word) {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at+len(word):])
	spaced := func(r rune) bool {
		return unicode.IsLetter(r) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
	}
	last, _ := utf8.DecodeLastRuneInString(word)
	return !spaced(before) && !spaced(after) && (!unicode.IsDigit(last) || !unicode.IsDigit(after))
}

// AliasesIn returns those of the aliases, by real name, that an entry has need of. It is nil if there are none.
func AliasesIn(e *model.Entry, aliases map[string]string) (needed map[string]string) {
	if len(aliases) == 0 {
		return nil
	}
	wording := match.Fold(e.Wording())
	for name, alias := range aliases {
		if strings.Contains(wording, match.Fold(name)) {
			if needed == nil {
				needed = map[string]string{}
			}
			needed[name] = alias
		}
	}
	return needed
}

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
		first, size := utf8.DecodeRuneInString(text) // an alias may begin with a small letter
		sentences = append(sentences, string(unicode.ToUpper(first))+text[size:])
	}
	return sentences
}
