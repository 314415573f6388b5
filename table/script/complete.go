package script

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

// Completion is one way to go on with a line.
type Completion struct {
	// Line is the whole line once the completion is taken.
	Line         string
	Label, About string
}

// maxTailBytes is longer than any name, and keeps a pasted page of notes from being read once for each word.
const maxTailBytes = 400

// maxCompletions is more than a list can show, and far fewer than a roster can hold.
const maxCompletions = 200

// Complete suggests how the last words of a line might go on.
func Complete(t *table.Table, text string) (found []Completion) {
	text = strings.TrimLeft(text, " ")
	if !strings.Contains(text, " ") {
		for _, verb := range Verbs() {
			if strings.HasPrefix(verb.Name, match.Fold(text)) {
				found = append(found, Completion{Line: verb.Name + " ", Label: verb.Usage, About: verb.Help})
			}
		}
		return found
	}
	verb, err := FindVerb(text)
	if err != nil || verb.raw {
		return nil
	}
	// The longest tail that begins a name wins, so that "Force P" goes on as "Force Push".
	for at := max(1, len(text)-maxTailBytes); at < len(text); at++ {
		if text[at-1] != ' ' && text[at-1] != '=' {
			continue
		}
		if found = completeTail(t, &verb, text[:at], text[at:]); len(found) > 0 {
			return found
		}
	}
	if strings.HasSuffix(text, " ") || strings.HasSuffix(text, "=") {
		return completeTail(t, &verb, text, "")
	}
	return nil
}

func completeTail(t *table.Table, verb *Verb, head, tail string) (found []Completion) {
	typed := match.Fold(tail)
	if strings.HasSuffix(tail, " ") {
		typed += " "
	}
	for _, option := range expected(t, verb, head, tail) {
		if len(found) == maxCompletions {
			break
		}
		if name := match.Fold(option.Name); !strings.HasPrefix(name, typed) || name == typed {
			continue
		}
		line := head + option.Name
		if !strings.HasSuffix(line, "=") {
			line += " "
		}
		found = append(found, Completion{Line: line, Label: option.Name, About: option.Summary})
	}
	return found
}

// expected lists what could come after head. Of the characters, who may be thousands, it has only some that begin with tail.
func expected(t *table.Table, verb *Verb, head, tail string) []rules.Option {
	_, rest := cutVerb(head)
	words, err := splitWords(rest)
	if err != nil {
		return nil
	}
	p := &parser{table: t, files: disk{}, verb: verb, words: words}
	pairs := p.pairs()
	_, aiming := p.after("on")
	cast := lists.Map(p.cast().WithPrefix(tail, 2*maxCompletions), func(c model.Listing) rules.Option { return rules.Option{Name: c.Name} })
	if verb.stash {
		cast = append(cast, rules.Option{Name: "stash", Summary: "What the party holds in common"})
	}
	if verb.Name == "hand" {
		_, aiming = p.after("to")
	}
	next := p.expectation(cast, aiming)
	if !strings.HasSuffix(head, "=") {
		return append(slices.Clip(next.names), lists.Map(next.fields, func(f rules.Field) rules.Option { return rules.Option{Name: f.Key + "=", Summary: f.Label} })...)
	}
	field, err := match.Find("", pairs[len(pairs)-1].key, next.fields, rules.Field.Names)
	if err != nil {
		return nil
	}
	return field.Options
}

// expectation is the names and the keys that make sense at one point of a line.
type expectation struct {
	names  []rules.Option
	fields []rules.Field
}

func named(names []string) []rules.Option {
	return lists.Map(names, func(name string) rules.Option { return rules.Option{Name: name} })
}

func (p *parser) expectation(cast []rules.Option, aiming bool) expectation {
	set := p.table.Rules()
	switch p.verb.Name {
	case "pc", "npc":
		return expectation{fields: onlyIf(len(p.words) > 0, set.Fields())}
	case "vehicle":
		stock := rules.Field{Key: keyFrom, Options: set.Catalog(rules.StockVehicles)}
		return expectation{fields: onlyIf(len(p.words) > 0 && set.Vehicles != nil, append(p.fieldsOf(&model.Character{Vehicle: true}), stock))}
	case "board":
		return expectation{names: cast, fields: onlyIf(len(p.words) > 1, []rules.Field{stationField})}
	case "generate":
		return expectation{fields: p.generateFields()}
	case "name":
		return expectation{names: onlyIf(len(p.words) == 0, p.namedSpecies())}
	case "house":
		return expectation{fields: houseFields(p.table)}
	case "field":
		return expectation{names: onlyIf(len(p.words) == 0, p.warbandNames()), fields: plainFields([]string{"side"})}
	case "warband":
		if _, adding := p.after("add"); adding {
			return expectation{names: lists.Map(candidates(p.table, rules.Antagonists), func(c candidate) rules.Option { return c.Option })}
		}
		return expectation{names: onlyIf(len(p.words) == 0, p.warbandNames())}
	case "add":
		return expectation{names: onlyIf(len(p.words) == 0, lists.Map(candidates(p.table, rules.Antagonists, rules.StockVehicles), func(c candidate) rules.Option { return c.Option }))}
	case "hurt", "heal", "loot", "remove", "hide", "reveal", "side", "flee", "surrender", "here", "absent", "retire", "token", "untoken", "unboard":
		return expectation{names: cast}
	case "award":
		awards := lists.Map(set.About().Awards, p.table.Characters().Field)
		return expectation{names: cast, fields: onlyIf(len(p.words) > 0, append(awards, rules.Field{Key: "split", Label: "Share it out"}))}
	case "move":
		if _, placing := p.after("before"); placing || len(p.words) == 0 {
			return expectation{names: cast}
		}
		return expectation{names: named([]string{"before", "last"})}
	case "check":
		return p.checkExpectation(cast)
	}
	if titles, takesOne := p.titles(); takesOne {
		return expectation{names: onlyIf(len(p.words) == 0, named(titles))}
	}
	return p.expectCharacter(cast, aiming)
}

// titles are those of the records that the verb begins with, if it begins with one that is no character.
func (p *parser) titles() (titles []string, takesOne bool) {
	switch p.verb.Name {
	case "map", "unmap":
		return lists.Map(p.table.Maps().All(), func(m *model.Map) string { return m.Name }), true
	case "handout", "unhandout", "show":
		return lists.Map(p.table.Handouts().All(), func(h *model.Handout) string { return h.Name }), true
	case "page", "unpage", "draw":
		return lists.Map(p.table.Pages().All(), func(page *model.Page) string { return page.Title }), true
	case "scene", "live", "fight", "discard", "reset", "encounter":
		return lists.Map(p.table.Scenes().All(), func(e *model.Scene) string { return e.Name }), true
	default:
		return nil, false
	}
}

func (p *parser) checkExpectation(cast []rules.Option) expectation {
	if len(p.words) > 0 {
		return expectation{names: onlyIf(slices.ContainsFunc(p.words, func(w word) bool { return w.is("by") }), cast), fields: []rules.Field{{Key: "dc"}, {Key: "against", Options: cast}}}
	}
	checks, _ := p.table.Actions().Checks(lists.Map(p.table.Roster().Present(), func(c model.Listing) model.ID { return c.ID })...) // an error shows when the line is read
	return expectation{names: named(lists.Map(checks, func(a rules.Action) string { return a.Name }))}
}

// expectCharacter is for the verbs that begin with a character.
func (p *parser) expectCharacter(cast []rules.Option, aiming bool) expectation {
	if len(p.words) == 0 {
		_, first, _ := strings.Cut(p.verb.Usage, " ")
		begins := func(word string) bool { return strings.HasPrefix(strings.TrimPrefix(first, "["), word) }
		return expectation{names: onlyIf(slices.ContainsFunc([]string{"NAME", "ACTOR", "COPY"}, begins), cast)}
	}
	id, length, err := findLeading(p.words, 0, p.characterFinder())
	if err != nil {
		return expectation{}
	}
	c, err := p.table.Character(id)
	if err != nil {
		return expectation{}
	}
	p.words = p.words[length:]
	next := p.expectAfterCharacter(c)
	if aiming {
		next.names = cast
	}
	return next
}

func (p *parser) expectAfterCharacter(c *model.Character) expectation {
	set := p.table.Rules()
	switch p.verb.Name {
	case "use", "odds", "volley":
		if len(p.words) > 0 {
			return expectation{names: named([]string{"on"}), fields: append(p.action(c).Inputs, plainFields(append(diceKeys(), keyMod))...)}
		}
		actions, _ := p.table.Actions().Of(c.ID) // an error shows when the line is read
		actions = slices.DeleteFunc(actions, func(a rules.Action) bool { return a.Unknown })
		return expectation{names: lists.Map(actions, func(a rules.Action) rules.Option { return rules.Option{Name: a.Name, Summary: a.Summary} })}
	case "set":
		return expectation{fields: p.fieldsOf(c)}
	case "fit":
		return expectation{names: set.Catalog(rules.VehicleParts)}
	case "levelup":
		return expectation{fields: p.table.Characters().NextLevel(c).Fields}
	case "saber":
		return expectation{fields: saberFields(set.Workshop)}
	case "give", "buy":
		return expectation{names: set.Catalog(rules.Gear)}
	case "drop", "stow", "wield", "hand", "sell", "describe":
		return expectation{names: named(lists.Map(c.Gear, func(item model.Item) string { return item.Name }))}
	case "learn":
		return expectation{names: set.Catalog(rules.Learnable)}
	case "forget", "unfit":
		return expectation{names: named(forgettable(c))}
	case "effect":
		return expectation{names: set.Catalog(rules.Conditions), fields: []rules.Field{{Key: "rounds"}, {Key: "modifies", Options: p.table.Characters().Modifiable(c)}, {Key: "by"}, {Key: "damage"}}}
	case "clear", "duration":
		return expectation{names: named(lists.Map(c.Effects, func(e model.Effect) string { return e.Name }))}
	case "react":
		return expectation{names: named(set.Reactions(c))}
	default:
		return expectation{}
	}
}

func onlyIf[T any](applies bool, items []T) []T {
	if applies {
		return items
	}
	return nil
}
