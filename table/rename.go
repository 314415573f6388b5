package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
)

// renamer carries a custom entry's new name into the records that refer to it.
// It changes only what can mean that entry: a free item called Dazed is not the condition.
type renamer struct {
	kind, from, to string
	before, after  *rules.Set
	// gear, learnable and condition say which catalogs have the entry.
	gear, learnable, condition bool
	// keys maps the keys of the fields and values that a game makes from the name.
	keys map[string]string
	// longer are the other entries' names that contain this one's.
	longer []string
	// changed is set by each replacement.
	changed bool
}

// followRename updates all that refers to a custom entry, which already has its new name in the draft's campaign.
func (d *draft) followRename(kind, from, to string) error {
	campaign := d.editCampaign()
	after, err := games.Open(campaign)
	if err != nil {
		return err
	}
	r := newRenamer(kind, from, to, d.table.rules, after)
	r.customs(campaign.Customs, r.before.About().Templates, after.About().Templates)
	if campaign.Stash != nil {
		campaign.Stash = r.character(campaign.Stash)
	}
	for id := range d.table.scenes {
		r.changed = false
		if renamed := r.scene(d.scene(id)); r.changed {
			d.rows.Scenes[id] = renamed
		}
	}
	characters, err := d.table.file.CharactersMentioning(r.oldWords())
	if err != nil {
		return err
	}
	for _, c := range characters {
		r.changed = false
		if renamed := r.character(cmp.Or(d.rows.Characters[c.ID], c)); r.changed {
			d.rows.Characters[c.ID] = renamed
		}
	}
	lines, err := d.table.file.LinesMentioning(r.oldWords())
	for _, line := range lines {
		line, r.changed = cmp.Or(d.rows.Log[line.Seq], line), false
		r.line(line)
		if r.changed {
			d.rows.Log[line.Seq] = line
		}
	}
	return err
}

func newRenamer(kind, from, to string, before, after *rules.Set) *renamer {
	r := &renamer{kind: kind, from: from, to: to, before: before, after: after, keys: map[string]string{}}
	gear, learnable := before.Catalog(rules.Gear), before.Catalog(rules.Learnable)
	r.gear, r.learnable, r.condition = listed(gear, from), listed(learnable, from), listed(before.Catalog(rules.Conditions), from)
	for _, option := range slices.Concat(gear, learnable) {
		if option.Name != from && strings.Contains(option.Name, from) {
			r.longer = append(r.longer, option.Name)
		}
	}
	holder := func(name string) *model.Character {
		return &model.Character{Gear: []model.Item{{Name: name, Quantity: 1}}, Learned: []model.Learned{{Name: name}}}
	}
	r.findKeys(holder(from), holder(to))
	if kind == rules.KindPart {
		r.gear, r.learnable, r.condition = false, true, false
		was, is := holder(from), holder(to)
		was.Vehicle, is.Vehicle = true, true
		r.findKeys(was, is)
	}
	return r
}

func listed(options []rules.Option, name string) bool {
	return slices.ContainsFunc(options, func(o rules.Option) bool { return o.Name == name })
}

// findKeys pairs the keys that only the old sheet has with those that only the new one has, so that no game need list them.
func (r *renamer) findKeys(was, is *model.Character) {
	old, current := sheetKeys(r.before, was), sheetKeys(r.after, is)
	lost := slices.DeleteFunc(slices.Clone(old), func(key string) bool { return slices.Contains(current, key) })
	gained := slices.DeleteFunc(current, func(key string) bool { return slices.Contains(old, key) })
	if len(lost) == len(gained) {
		for i, key := range lost {
			r.keys[key] = gained[i]
		}
	}
}

func sheetKeys(set *rules.Set, c *model.Character) []string {
	fields := lists.Map(set.Fields(), func(f rules.Field) string { return f.Key })
	return append(fields, lists.Map(set.Sheet(c).Stats(), func(s rules.Stat) string { return s.Key })...)
}

// oldWords are those of which a record has at least one if it refers to the entry.
func (r *renamer) oldWords() []string { return append(slices.Collect(maps.Keys(r.keys)), r.from) }

// name returns the new name for the old one, if it stands in a place that can hold the entry.
func (r *renamer) name(name string, fits bool) string {
	if !fits || name != r.from {
		return name
	}
	r.changed = true
	return r.to
}

func (r *renamer) key(key string) string {
	renamed, ok := r.keys[key]
	r.changed = r.changed || ok
	return cmp.Or(renamed, key)
}

// tallyKey renames a count of uses, such as "dropped Pike". Those that never run out, such as wounds, are not about an entry.
func (r *renamer) tallyKey(key string, tally model.Tally) string {
	before, after, found := strings.Cut(" "+key+" ", " "+r.from+" ")
	another := slices.ContainsFunc(r.longer, func(name string) bool { return strings.Contains(key, name) })
	if !found || another || tally.Until == model.Forever || (!r.gear && !r.learnable) {
		return key
	}
	r.changed = true
	return strings.TrimSpace(before + " " + r.to + " " + after)
}

// rekeyed returns a copy of m under new keys.
func rekeyed[M ~map[string]V, V any](m M, rename func(string, V) string) M {
	renamed := maps.Clone(m)
	for key, value := range m {
		if to := rename(key, value); to != key {
			delete(renamed, key)
			renamed[to] = value
		}
	}
	return renamed
}

// offers reports whether a field can hold the entry: whether the rename has taken the old name out of its options.
func (r *renamer) offers(before, after []rules.Field, key string) bool {
	hasOldName := func(f rules.Field) bool { return f.Key == key && listed(f.Options, r.from) }
	return slices.ContainsFunc(before, hasOldName) && !slices.ContainsFunc(after, hasOldName)
}

// values returns a renamed copy of a filled form.
func (r *renamer) values(values model.Values, before, after []rules.Field) model.Values {
	values = rekeyed(values, func(key string, _ model.Value) string { return r.key(key) })
	for key, value := range values {
		if value.Text == r.from {
			values[key] = model.Text(r.name(r.from, r.offers(before, after, key)))
		}
	}
	return values
}

func (r *renamer) customs(customs []model.Custom, before, after []rules.Template) {
	for i, custom := range customs {
		if kind := slices.IndexFunc(before, func(t rules.Template) bool { return t.Kind == custom.Kind }); kind >= 0 {
			customs[i].Values = r.values(custom.Values, before[kind].Fields, after[kind].Fields)
		}
	}
}

func (r *renamer) scene(was *model.Scene) *model.Scene {
	scene := was.Clone()
	scene.Lineup = slices.Clone(scene.Lineup)
	for i, contingent := range scene.Lineup {
		if contingent.Copy != nil {
			scene.Lineup[i].Copy = r.character(contingent.Copy)
		}
	}
	for _, things := range []*[]model.Thing{&scene.Things, &scene.ThingsSeen} {
		*things = slices.Clone(*things)
		for i := range *things {
			r.thing(&(*things)[i])
		}
	}
	return scene
}

func (r *renamer) thing(thing *model.Thing) {
	thing.Name, thing.Described = r.name(thing.Name, r.gear && !thing.Objective), r.described(thing.Described)
}

// described renames the parts of lightsabers that are on no sheet.
func (r *renamer) described(described []model.Described) []model.Described {
	described = slices.Clone(described)
	for i, some := range described {
		described[i].Saber = r.saber(some.Saber)
	}
	return described
}

func (r *renamer) saber(s model.Saber) model.Saber {
	if s.Has(r.from) {
		return s.Without(r.from).With(r.name(r.from, r.gear))
	}
	return s
}

// character returns a renamed copy. What it already has under the new name becomes one with the entry.
func (r *renamer) character(was *model.Character) *model.Character {
	c := was.Clone()
	if r.kind == rules.KindPart && !c.Vehicle { // they may have learned something else of that name
		return c
	}
	c.Choices = r.values(c.Choices, r.before.FieldsOf(c), r.after.FieldsOf(c))
	if item := c.Item(r.from); item != nil && r.gear {
		for _, stack := range was.Stacks() {
			if stack.Name == r.to {
				c.Take(stack)
				stack.Name = r.from
				c.Put(stack)
			}
		}
		c.Item(r.from).Name = r.name(r.from, true)
	}
	c.RemakeSabers(r.saber)
	if slices.Contains(c.Disarmed, r.from) {
		c.Disarmed = lists.Map(c.Disarmed, func(weapon string) string { return r.name(weapon, r.gear) })
	}
	if r.learnable && c.Knows(r.from) {
		c.Learned = slices.DeleteFunc(c.Learned, func(l model.Learned) bool { return l.Name == r.to })
	}
	for i, learned := range c.Learned {
		c.Learned[i].Name = r.name(learned.Name, r.learnable)
	}
	r.own(was, c)
	c.Habits = rekeyed(c.Habits, func(reaction string, _ model.Habit) string { return r.name(reaction, r.learnable) })
	c.Modifiers, c.Effects, c.Tallies = r.modifiers(c.Modifiers), r.effects(c.Effects), r.tallies(c.Tallies)
	return c
}

// own renames the free entries that are uses of a piece of gear, such as "Pike (Thrust)".
func (r *renamer) own(was, c *model.Character) {
	for i, entry := range c.Own {
		use, found := strings.CutPrefix(entry.Name, r.from)
		if !found || (use != "" && !strings.HasPrefix(use, " (")) || entry.Kind != r.kind {
			continue
		}
		c.Own[i].Name = r.name(r.from, true) + use
		r.findKeys(was, c)
	}
}

func (r *renamer) modifiers(modifiers []model.Modifier) []model.Modifier {
	modifiers = slices.Clone(modifiers)
	for i, modifier := range modifiers {
		modifiers[i].Key = r.key(modifier.Key)
	}
	return modifiers
}

func (r *renamer) effects(effects []model.Effect) (renamed []model.Effect) {
	for _, effect := range effects {
		effect.Name, effect.Modifiers = r.name(effect.Name, r.condition || r.learnable), r.modifiers(effect.Modifiers)
		details := strings.Split(effect.Detail, "\n")
		for i, detail := range details {
			details[i] = r.name(detail, r.gear || r.learnable)
		}
		effect.Detail = strings.Join(details, "\n")
		if effect.Name != r.to || !slices.ContainsFunc(renamed, effect.Is) {
			renamed = append(renamed, effect)
		}
	}
	return renamed
}

func (r *renamer) tallies(tallies model.Tallies) model.Tallies {
	var sorted model.Character
	for _, t := range tallies {
		sorted.SetCount(r.tallyKey(t.Key, t.Tally), t.Count, t.Until)
	}
	return sorted.Tallies
}

// line renames what a line of the log did, so that it can still be amended or struck. Its sentence stays as it was told.
func (r *renamer) line(line *model.Entry) {
	r.outcome(line.Changes, line.Traces)
	if line.Shift != nil {
		r.thing(&line.Shift.Was)
	}
	for _, result := range line.Results {
		r.outcome(result.Changes, result.Traces)
	}
}

func (r *renamer) outcome(changes []model.Change, traces []model.Trace) {
	for i, change := range changes {
		if change.Kind == model.Gained || change.Kind == model.Lost {
			changes[i].Label = r.name(change.Label, r.condition || r.learnable)
		}
	}
	for i := range traces {
		t := &traces[i]
		t.Tallies, t.Gained, t.Lost = rekeyed(t.Tallies, r.tallyKey), r.effects(t.Gained), r.effects(t.Lost)
		t.Numbers = rekeyed(t.Numbers, func(key string, _ int) string { return r.key(key) })
		t.Gear = rekeyed(t.Gear, func(item string, _ int) string { return r.name(item, r.gear) })
		t.Described = rekeyed(t.Described, func(item string, _ []model.Described) string { return r.name(item, r.gear) })
		t.Stowed = rekeyed(t.Stowed, func(item string, _ bool) string { return r.name(item, r.gear) })
		for key, change := range t.Texts {
			fits := r.offers(r.before.Fields(), r.after.Fields(), key)
			t.Texts[key] = model.TextChange{From: r.name(change.From, fits), To: r.name(change.To, fits)}
		}
		if t.Step != nil {
			t.Step.Tallies, t.Step.Effects = r.tallies(t.Step.Tallies), r.effects(t.Step.Effects)
		}
		if t.Edit != nil {
			r.sheetEdit(t.Edit)
		}
	}
}

func (r *renamer) sheetEdit(edit *model.SheetEdit) {
	c := r.character(edit.Restore(&model.Character{Vehicle: r.kind == rules.KindPart || r.kind == rules.KeyFrame}))
	setIfKept(edit.Choices, c.Choices)
	setIfKept(edit.Learned, c.Learned)
	setIfKept(edit.Gear, c.Gear)
	setIfKept(edit.Modifiers, c.Modifiers)
	setIfKept(edit.Own, c.Own)
}

func setIfKept[T any](part *T, value T) {
	if part != nil {
		*part = value
	}
}
