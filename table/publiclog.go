package table

import (
	"maps"
	"slices"
	"strings"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

// aliases returns what the players call those who have an alias, in the roster or in the live scene.
func (d *draft) aliases(live *fight.Fight) narrate.Aliases {
	var cast []*model.Character
	for _, listing := range d.table.presentOrAliased() {
		if c, err := d.character(listing.ID); err == nil && d.rows.Characters[c.ID] == nil { // a command that needs them reports the error
			cast = append(cast, c)
		}
	}
	for _, c := range d.rows.Characters {
		if c != nil && c.Kind != model.Copy && (c.Alias != "" || c.Listing().Present()) {
			cast = append(cast, c)
		}
	}
	for _, who := range live.Combatants() {
		if who.Kind == model.PC || (who.Kind == model.Copy && who.Alias != "") || (who.Alias == "" && !who.Unknown() && who.Seat.Known.As == fight.CommonName(who)) {
			cast = append(cast, who.Character)
		}
	}
	return narrate.NewAliases(cast)
}

// nameAsKnown records in an entry what the players call those in it, with the letters of the live scene.
// The name of a copy without a number is also that of its kind, and so is only replaced in an entry about it.
func nameAsKnown(live *fight.Fight, entry *model.Entry, aliases narrate.Aliases) {
	names := maps.Clone(aliases.For(entry))
	for _, who := range live.Order {
		if public := live.PublicName(who); who.Seated() && public != who.Name && (who.Name != who.Seat.Known.As || entry.Concerns(who.Character)) {
			names[who.Name] = public
		}
		if who.Seat.Group != "" && who.Alias != "" && names[who.Seat.Group] == "" && entry.Kind != model.NoteEntry && !who.Unknown() {
			names[who.Seat.Group] = who.Alias
		}
	}
	maps.Copy(names, entry.Aliases)
	entry.Aliases = narrate.AliasesIn(entry, names)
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
	now, aliases := time.Now().UTC().Truncate(time.Second), d.aliases(live)
	for _, corrected := range d.rows.Log {
		if corrected != nil && !corrected.Imported {
			nameAsKnown(before, corrected, aliases)
		}
	}
	for i := range d.Log {
		seq++
		entry := &d.Log[i]
		entry.Seq, entry.Time, entry.Night, entry.Traced = seq, now, d.table.campaign.Night(), true
		d.rows.Log[seq] = entry
		nameAsKnown(before, entry, aliases)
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
	known, err := q.Knowledge()
	if err != nil {
		return nil, err
	}
	return narrate.Public(entries, known), nil
}

// Knowledge is what the players know things by just now.
func (q Log) Knowledge() (narrate.Knowledge, error) {
	live, err := q.table.Scenes().Fight(q.table.campaign.Live)
	if err != nil {
		return narrate.Knowledge{Visible: q.table.Visible}, err
	}
	return q.table.knowledge(live), nil
}

func (t *Table) knowledge(live *fight.Fight) narrate.Knowledge {
	return narrate.Knowledge{Aliases: t.newDraft(t.dice).aliases(live), Visible: t.Visible}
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
