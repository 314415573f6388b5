package formats

import (
	"slices"
	"strings"
	"unicode"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// The columns that every rule set has.
const (
	keyName    = "name"
	keyKind    = "kind"
	keyFrom    = "from"
	keyGear    = "gear"
	keyPowers  = "powers"
	keyTags    = "tags"
	keyAlias   = "alias"
	keyPaper   = "paper"
	keyTracked = "track_health"
	keyNotes   = "notes"
	keySecrets = "gm_notes"
)

// commonColumns have no Kind, since no rule set reads them.
var commonColumns = []rules.Field{
	{Key: keyName, Aliases: []string{"character", "character name", "npc name"}}, {Key: keyKind}, {Key: keyFrom, Aliases: []string{"stock"}},
	{Key: keyGear, Aliases: []string{"equipment", "items"}}, {Key: keyPowers, Aliases: []string{"learned", "force powers", "talents", "abilities"}},
	{Key: keyTags, Aliases: []string{"tag"}}, {Key: keyAlias}, {Key: keyPaper}, {Key: keyTracked},
	{Key: keyNotes, Aliases: []string{"note"}}, {Key: keySecrets, Aliases: []string{"secrets", "gm's notes"}},
}

// Keys of the rule sets that are read in special ways.
const (
	keySize    = "size"
	keyHitDice = "hit_dice"
)

// synonyms are the headings that other games and tools give to a column. Each row serves the first of its keys that the rules have.
var synonyms = []struct{ keys, headings []string }{
	{[]string{keyName}, []string{"monster", "creature", "npc", "pc", "enemy", "foe", "model", "hero", "combatant", "antagonist", "monster name", "creature name", "pc name", "char name", "full name", "names"}},
	{[]string{keyKind}, []string{"pc/npc", "npc/pc", "pc or npc"}},
	{[]string{keyNotes}, []string{"player notes", "player's notes", "public notes"}},
	{[]string{keySecrets}, []string{"dm notes", "dm's notes", "dm note", "gm note", "secret", "private notes", "secret notes", "gm only", "dm only"}},
	{[]string{keyGear}, []string{"inventory", "possessions", "weapons"}},
	{[]string{keyPowers}, []string{"special rules"}},
	{[]string{"hp"}, []string{"health", "hit points", "hit point", "current hp", "hp current", "current health", "current hit points"}},
	{[]string{"max_hp"}, []string{"max health", "maximum health", "health max", "hp max", "hp maximum", "maximum hp", "total hp", "max hit points", "maximum hit points", "hit points max", "hit point maximum"}},
	{[]string{"fp"}, []string{"fatigue", "fatigue points"}},
	{[]string{"ac", "defense"}, []string{"ac", "armor class", "armour class", "defense", "defence", "def"}},
	{[]string{"dr"}, []string{"damage reduction", "damage resistance"}},
	{[]string{"species"}, []string{"race", "ancestry"}},
	{[]string{"class"}, []string{"character class", "profession"}},
	{[]string{"level"}, []string{"lvl", "lv", "character level"}},
	{[]string{keyHitDice}, []string{"hd"}},
	{[]string{"xp"}, []string{"exp", "experience", "experience points"}},
	{[]string{"credits"}, []string{"money", "cash", "creds"}},
	{[]string{"str", "st"}, []string{"str", "strength"}},
	{[]string{"dex", "dx", "dexterity"}, []string{"dex", "dexterity"}},
	{[]string{"mnd"}, []string{"mind"}},
	{[]string{"agi", "agility"}, []string{"agi", "agility"}},
	{[]string{"will"}, []string{"willpower"}},
	{[]string{"cha"}, []string{"charisma"}},
	{[]string{"attack"}, []string{"to hit", "attack bonus", "atk"}},
	{[]string{"damage"}, []string{"dmg", "dam", "damage dice"}},
	{[]string{"basic_speed"}, []string{"speed"}},
	{[]string{"move"}, []string{"basic move"}},
	{[]string{"dark_side"}, []string{"dsp", "dark side points"}},
	{[]string{keySize}, []string{"token size", "creature size"}},
}

// column is what a heading stands for. The zero column is one that is not known.
type column struct {
	*rules.Field
	// synonym marks a heading that may have been meant otherwise. It gives way to the field's own,
	// and what the field refuses goes into the GM's notes.
	synonym bool
	// maximum is the field that bounds a pool, as max_hp does hp.
	maximum *rules.Field
}

// columns finds a field by any heading that it answers to.
type columns map[string]column

func columnsOf(set *rules.Set) columns {
	all, fields := columns{}, slices.Concat(commonColumns, set.Fields())
	// A key outranks an alias, and an alias a label.
	for _, names := range []func(rules.Field) []string{
		func(f rules.Field) []string { return []string{f.Label} },
		func(f rules.Field) []string { return f.Aliases },
		func(f rules.Field) []string { return []string{f.Key} },
	} {
		for i, field := range slices.Backward(fields) {
			for _, name := range names(field) {
				all[headingKey(name)] = column{Field: &fields[i]}
			}
		}
	}
	delete(all, "")
	for _, row := range synonyms {
		for _, key := range row.keys {
			all.addSynonyms(all.find(key).Field, row.headings...)
		}
	}
	if size := all.find(keySize).Field; size != nil {
		modifier := *size
		modifier.Parser = func(text string) (model.Value, error) { return size.Parse("SM " + text) }
		all.addSynonyms(&modifier, "sm", "size modifier")
	}
	return all
}

func (c columns) addSynonyms(field *rules.Field, headings ...string) {
	for _, heading := range headings {
		if field != nil && c.find(heading).Field == nil {
			c[headingKey(heading)] = column{Field: field, synonym: true}
		}
	}
}

// headingKey leaves only letters and digits, so that "Max HP", "max_hp" and "MaxHP:" are one heading.
func headingKey(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, match.Fold(heading))
}

func (c columns) find(heading string) column {
	const longest = 100
	if len(heading) > longest {
		return column{}
	}
	if found, ok := c[headingKey(heading)]; ok {
		return found
	}
	// "Armor Class (AC)" says one thing twice.
	long, short, _ := strings.Cut(heading, "(")
	if found := c[headingKey(long)]; found.Field == c[headingKey(short)].Field {
		return column{Field: found.Field, synonym: true}
	}
	return column{}
}

// under returns the column of each of a header's cells.
func (c columns) under(header row) []column {
	found, taken := make([]column, len(header.cells)), map[string]bool{}
	for _, synonyms := range []bool{false, true} {
		for i, heading := range header.cells {
			col := c.find(heading)
			if col.Field != nil && col.synonym == synonyms && (!col.synonym || !taken[col.Key] || repeatable(col.Key)) {
				col.maximum = c.find("max_" + col.Key).Field
				found[i], taken[col.Key] = col, true
			}
		}
	}
	return found
}

// repeatable reports whether several columns can add to a key.
func repeatable(key string) bool { return key == keyGear || key == keyPowers || key == keySecrets }

// maxRowsAboveHeader is how many rows of titles and remarks may come before the header.
const maxRowsAboveHeader = 30

// header finds the row with a name column and the most other known ones. The score is 0 if there is none.
func (c columns) header(rows []row) (at, score int) {
	bySynonym := false
	for i, candidate := range rows[:min(len(rows), maxRowsAboveHeader)] {
		found := c.under(candidate)
		name := slices.IndexFunc(found, func(col column) bool { return col.Field != nil && col.Key == keyName })
		if name < 0 || (found[name].synonym && !headsNames(rows[i+1:], name)) {
			continue
		}
		known := 0
		for _, col := range found {
			if col.Field != nil {
				known++
			}
		}
		if known > score || (known == score && bySynonym && !found[name].synonym) {
			at, score, bySynonym = i, known, found[name].synonym
		}
	}
	return at, score
}

// headsNames tells a heading over names from the "npc" in a row of a list without a header.
func headsNames(below []row, at int) bool {
	return len(below) > 0 && !isKind(below[0].cell(at))
}

func isKind(cell string) bool { return match.Same(cell, "npc") || match.Same(cell, "pc") }
