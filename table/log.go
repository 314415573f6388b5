package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/storage"
)

// Latest returns the latest entries, newest first, leaving out those of the given kinds.
func (q Log) Latest(limit int, without ...model.EntryKind) ([]*model.Entry, error) {
	if limit <= 0 {
		return q.table.file.Log(storage.LogQuery{Without: without})
	}
	if q.table.latest.limit != limit || !slices.Equal(q.table.latest.without, without) {
		entries, err := q.table.file.Log(storage.LogQuery{Limit: limit, Without: without})
		if err != nil {
			return nil, err
		}
		q.table.latest = latest{limit, without, entries}
	}
	return slices.Clone(q.table.latest.entries), nil
}

// latest is the last answer of Log, which the window asks for again after every command.
type latest struct {
	limit   int
	without []model.EntryKind
	entries []*model.Entry
}

// absorb adds new lines, and forgets all if an earlier one has changed.
func (l *latest) absorb(lines map[int64]*model.Entry) {
	for _, number := range slices.Sorted(maps.Keys(lines)) {
		entry := lines[number]
		if entry == nil || len(l.entries) == 0 || number <= l.entries[0].Seq {
			*l = latest{}
			return
		}
		if !slices.Contains(l.without, entry.Kind) {
			l.entries = slices.Insert(l.entries[:min(len(l.entries), l.limit-1)], 0, entry)
		}
	}
}

// LogQuery selects entries of the log.
type LogQuery = storage.LogQuery

// Search returns the latest entries that a query selects, newest first.
func (q Log) Search(query LogQuery) ([]*model.Entry, error) { return q.table.file.Log(query) }

// LastLine is the number of the log's newest line, or 0.
func (q Log) LastLine() (int64, error) { return q.table.file.LastLine() }

// Line returns the entry with a number.
func (q Log) Line(number int64) (*model.Entry, error) {
	found, err := q.table.file.Log(storage.LogQuery{First: number, Last: number, Limit: 1})
	if err == nil && (len(found) == 0 || found[0].Seq != number) {
		err = fmt.Errorf("the log has no line %d", number)
	}
	if err != nil {
		return nil, err
	}
	return found[0], nil
}

// line is Line as this step has left it so far.
func (d *draft) line(number int64) (*model.Entry, error) {
	if entry := d.rows.Log[number]; entry != nil {
		return entry, nil
	}
	return d.table.Log().Line(number)
}

// aliases returns, by real name, what the players call those who have an alias, in the roster or in the live scene.
func (t *Table) aliases(live *fight.Fight) map[string]string {
	cast := slices.Clone(t.presentOrAliased())
	for _, who := range live.Combatants() {
		if who.Alias != "" || !who.Unknown() {
			cast = append(cast, who.Listing())
		}
	}
	return narrate.Aliases(cast)
}

// publicNames adds the letters of the live scene to the aliases. Where a name is also a plain word, such as that of
// a copy without a number, it is only replaced in an entry about its bearer.
func publicNames(live *fight.Fight, entry *model.Entry, aliases map[string]string) map[string]string {
	names := maps.Clone(aliases)
	for _, who := range live.Order {
		public := live.PublicName(who)
		if public != who.Name && (public != who.Seat.Group+" "+live.Letter(who) || who.Name != who.Seat.Group || entry.Concerns(who.Character)) {
			names[who.Name] = public
		}
	}
	return narrate.AliasesIn(entry, names)
}

// stampLog numbers the new entries, and settles what the players make of them now that they have looked.
func (d *draft) stampLog() error {
	if len(d.Log) == 0 {
		return nil
	}
	seq, err := d.table.Log().LastLine()
	if err != nil {
		return err
	}
	live, err := d.fightIn(d.campaign().Live)
	if err != nil {
		return err
	}
	before, err := d.leavers(live)
	if err != nil {
		return err
	}
	now, aliases := time.Now().UTC().Truncate(time.Second), d.table.aliases(live)
	for i := range d.Log {
		seq++
		entry := &d.Log[i]
		entry.Seq, entry.Time, entry.Night, entry.Traced = seq, now, d.table.campaign.Night(), true
		entry.Aliases, d.rows.Log[seq] = publicNames(before, entry, aliases), entry
		showActor(live, entry)
		entry.Private = entry.Private || (len(entry.Unseen) > 0 && narrate.Untold(entry))
	}
	return nil
}

// leavers returns the live scene with those whom the draft has taken out of it, since its entries name them.
func (d *draft) leavers(live *fight.Fight) (*fight.Fight, error) {
	left := func(seat *model.Combatant) bool { return seat == nil || seat.Left }
	if !slices.ContainsFunc(slices.Collect(maps.Values(d.rows.Combatants)), left) {
		return live, nil
	}
	was, err := d.table.Scenes().Fight(live.Scene.ID)
	if err != nil {
		return nil, err
	}
	was.Scene, was.Order = live.Scene, append(was.Order, live.Combatants()...)
	return was, nil
}

// showActor names an actor whom their own attack, or their arrival, has brought into sight. Others who arrive with them come too.
func showActor(live *fight.Fight, entry *model.Entry) {
	seen := func(id model.ID) bool { return live.Figure(id) != nil && !live.Figure(id).Unseen() }
	switch {
	case entry.Actor == "":
	case !entry.Empty() || entry.Told != "":
		entry.Unseen = slices.DeleteFunc(entry.Unseen, func(id model.ID) bool { return id == entry.Actor && seen(id) })
	case !slices.ContainsFunc(entry.Unseen, func(id model.ID) bool { return !seen(id) }):
		entry.Unseen = nil
	}
}

// Public returns what the players may know of some entries, in the same order.
func (q Log) Public(entries []*model.Entry) ([]*model.Entry, error) {
	live, err := q.table.Scenes().Fight(q.table.campaign.Live)
	if err != nil {
		return nil, err
	}
	return narrate.Public(entries, q.table.knowledge(live)), nil
}

func (t *Table) knowledge(live *fight.Fight) narrate.Knowledge {
	return narrate.Knowledge{Aliases: t.aliases(live), Visible: t.Visible}
}

// Visible reports whether a condition is one of the rules', which anyone can see. A label of the GM's own may be a secret.
func (t *Table) Visible(label string) bool {
	if t.visible == nil {
		t.visible = map[string]bool{rules.Surprised: true, rules.Fled: true, rules.Surrendered: true}
		for _, option := range slices.Concat(t.rules.Catalog(rules.Conditions), t.rules.Catalog(rules.Learnable)) {
			t.visible[option.Name] = true
		}
		for _, state := range t.rules.About().States {
			t.visible[state] = true
		}
	}
	state, _, counted := strings.Cut(label, " −") // as in "Wounded −1"
	return t.visible[label] || (counted && t.visible[state] && strings.Trim(label[len(state):], " −0123456789") == "")
}

// Recap tells a game night in sentences to read out, with nothing private in them.
func (q Log) Recap(night int) ([]string, error) {
	entries, err := q.table.file.Log(storage.LogQuery{Night: night, Without: []model.EntryKind{model.PlayEntry, model.RoundEntry, model.TurnEntry, model.EditEntry}})
	if err != nil {
		return nil, err
	}
	slices.Reverse(entries)
	entries, err = q.Public(entries)
	return narrate.Recap(entries), err
}

// LastNight is the game night that a recap is usually wanted of: the one before this, or else this one.
func (q Log) LastNight() int { return max(1, q.table.campaign.Nights) }

// Recap answers with the recap of a game night: the last one if Night is 0.
type Recap struct{ Night int }

func (c Recap) apply(d *draft) (err error) {
	night := cmp.Or(c.Night, d.table.Log().LastNight())
	if err := checkRange("the game night", night, 1, d.campaign().Night()); err != nil {
		return err
	}
	d.Label = fmt.Sprintf("Recap of game night %d", night)
	if d.Lines, err = d.table.Log().Recap(night); len(d.Lines) == 0 {
		d.Lines = []string{fmt.Sprintf("Game night %d has nothing to retell yet.", night)}
	}
	return err
}

// ReadLog answers with the latest lines of play that hold all the words of Search, each with its number.
type ReadLog struct{ Search string }

func (c ReadLog) apply(d *draft) error {
	const shown = 20
	entries, err := d.table.Log().Search(LogQuery{Limit: shown, Search: c.Search, Without: []model.EntryKind{model.TurnEntry, model.EditEntry}})
	for _, entry := range slices.Backward(entries) {
		d.Lines = append(d.Lines, narrate.Numbered(entry))
	}
	if d.Label = "Read the log"; len(entries) == 0 {
		d.Lines = []string{"No line of the log matches."}
	}
	return err
}

// Note writes a line in the log. Unless it is secret, the recap tells it.
type Note struct {
	Text   string
	Secret bool
}

func (c Note) apply(d *draft) error {
	if strings.TrimSpace(c.Text) == "" {
		return errors.New("a note needs some text")
	}
	d.Label, d.Log = "Note", append(d.Log, model.Entry{Kind: model.NoteEntry, Text: strings.TrimSpace(c.Text), Private: c.Secret})
	return checkNote(c.Text)
}

// Publish shows the players all of a line of the log, NPCs' dice too, or keeps all of it from them.
type Publish struct {
	Line   int64
	Secret bool
}

func (c Publish) apply(d *draft) error {
	entry, err := d.line(c.Line)
	if err != nil {
		return err
	}
	if entry.Private != c.Secret || entry.Published == c.Secret {
		entry.Private, entry.Published, d.rows.Log[entry.Seq] = c.Secret, !c.Secret, entry
	}
	if d.Label = fmt.Sprintf("Keep line %d secret", c.Line); !c.Secret {
		d.Label, entry.Covert, entry.Unseen, entry.Told = fmt.Sprintf("Show line %d", c.Line), nil, nil, ""
	}
	return nil
}
