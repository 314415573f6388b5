package script

import (
	"errors"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

const (
	keySaberName = "name"
	keyHilt      = "hilt"
	keyMaker     = "maker"
	keyFit       = "fit"
	keyUnfit     = "remove"
)

var (
	newSaber = rules.Field{Key: "new", Kind: rules.SwitchField}
	buyParts = rules.Field{Key: "buy", Kind: rules.SwitchField}
)

// saberFields are the keys of the saber verb in a game.
func saberFields(w rules.Workshop) []rules.Field {
	colour := lightColour
	colour.Options = named(lists.Map(model.BladeColours, func(c model.NamedColour) string { return c.Name }))
	fields := []rules.Field{{Key: keySaberName}, colour, newSaber}
	if len(w.Hilts) == 0 {
		return fields
	}
	parts := lists.Map(w.Parts, func(part rules.Part) rules.Option { return part.Option })
	return append(fields, rules.Field{Key: keyHilt, Options: w.Hilts}, rules.Field{Key: keyMaker},
		rules.Field{Key: keyFit, Options: parts}, rules.Field{Key: keyUnfit, Options: parts}, buyParts)
}

func readSaber(p *parser) table.Command {
	w := p.table.Rules().Workshop
	given := p.options(p.pairs(), saberFields(w))
	if len(given) == 0 {
		p.missing("what to change")
	}
	spare := 1 // word for an item, unless all the words are a name
	if _, err := p.characterFinder()(join(p.words)); err == nil || len(p.words) == 1 {
		spare = 0
	}
	switches, c := p.values(given, []rules.Field{newSaber, buyParts}), p.character(spare)
	build := table.BuildSaber{ID: c.ID, Buy: switches.On(buyParts.Key), WhichSaber: table.WhichSaber{New: switches.On(newSaber.Key)}}
	if len(p.words) > 0 {
		some := p.itemOn(c, 0, slices.DeleteFunc(slices.Clone(w.Items), func(item string) bool { return c.Item(item) != nil }))
		build.Item, build.Only = some.Item, some.Only
	}
	if build.New && build.Only != nil {
		p.fail(errors.New("a new lightsaber has no number yet"))
	}
	if p.err != nil {
		return build
	}
	bench, err := p.table.Characters().Bench(c, build.WhichSaber)
	p.fail(err)
	build.Saber = p.design(w, bench.Saber, given)
	return build
}

// design changes a lightsaber as the line says. An empty text takes a thing off.
func (p *parser) design(w rules.Workshop, saber model.Saber, given options) model.Saber {
	if name, ok := given[keySaberName]; ok {
		saber.Name = name
	}
	if text, ok := given[lightColour.Key]; ok {
		saber.Colour = p.bladeColour(text)
	}
	if hilt, ok := given[keyHilt]; ok {
		saber.Hilt = pick(p, "hilt", hilt, w.Hilts, rules.Option.Names).Name
	}
	if maker, ok := given[keyMaker]; ok {
		saber.Maker = maker
	}
	fitted := lists.Map(saber.Parts, func(name string) rules.Part { return rules.Part{Option: rules.Option{Name: name}} })
	return saber.Without(p.parts("fitted part", given[keyUnfit], fitted)...).With(p.parts("part", given[keyFit], w.Parts)...)
}

func (p *parser) bladeColour(text string) (colour model.Colour) {
	if text == "" || colour.UnmarshalText([]byte(text)) == nil {
		return colour
	}
	return pick(p, "colour", text, model.BladeColours, func(c model.NamedColour) []string {
		if c.Name == "violet" {
			return []string{c.Name, "purple"}
		}
		return []string{c.Name}
	}).Colour
}

// parts reads names with commas between them.
func (p *parser) parts(what, list string, among []rules.Part) (names []string) {
	if part, whole := lists.Find(among, func(part rules.Part) bool { return match.Same(part.Name, list) }); whole {
		return []string{part.Name}
	}
	for typed := range strings.SplitSeq(list, ",") {
		if typed = strings.TrimSpace(typed); typed != "" {
			names = append(names, pick(p, what, typed, among, rules.Part.Names).Name)
		}
	}
	return names
}
