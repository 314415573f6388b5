package script

import (
	"maps"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

func houseFields(t *table.Table) []rules.Field {
	return lists.Map(t.Rules().About().HouseRules, func(rule rules.HouseRule) rules.Field { return rule.Field })
}

// readHouse takes the value "default" as a reset.
func readHouse(p *parser) table.Command {
	fields := houseFields(p.table)
	given := p.options(p.pairs(), fields)
	if len(given) == 0 {
		p.missing("a rule")
	}
	for _, field := range fields {
		if match.Same(given[field.Key], "default") {
			given[field.Key] = field.Format(field.Default)
		}
	}
	return table.SetHouseRules{Values: p.values(given, fields)}
}

func customName(c model.Custom) []string { return []string{c.Name} }

// readCustom starts from what from= names, or else from the custom thing of the same name. name= renames that.
func readCustom(p *parser) table.Command {
	pairs := p.pairs()
	if len(p.words) < 2 {
		p.missing("the kind or the name")
		return nil
	}
	template := pick(p, "kind", p.words[0].text, p.table.Rules().About().Templates, templateKind)
	p.words = p.words[1:]
	custom := model.Custom{Kind: template.Kind, Name: p.remainder("the name"), Values: model.Values{}}
	given := p.options(pairs, template.Fields, keyFrom, keyName)
	own := slices.DeleteFunc(slices.Clone(p.table.Campaign().Customs), func(c model.Custom) bool { return c.Kind != custom.Kind })
	var was string
	if _, renamed := given[keyName]; renamed {
		existing := pick(p, custom.Kind+" of your own called", custom.Name, own, customName)
		custom.Name, was = existing.Name, existing.Name
	}
	if name, ok := given[keyFrom]; ok {
		original := pick(p, custom.Kind+" to copy called", name, append(own, template.Examples...), customName)
		maps.Copy(custom.Values, original.Values)
	} else if i := slices.IndexFunc(own, func(c model.Custom) bool { return match.Same(c.Name, custom.Name) }); i >= 0 {
		maps.Copy(custom.Values, own[i].Values)
	}
	p.overlay(custom.Values, given, template.Fields)
	if was != "" {
		custom.Name = given[keyName]
	}
	return table.SetCustom{Custom: custom, Was: was}
}

func templateKind(t rules.Template) []string { return []string{t.Kind} }

// overlay changes values by what is given. An optional key with no value is taken back.
func (p *parser) overlay(values model.Values, given options, fields []rules.Field) {
	for _, key := range takeEmptied(given, fields) {
		delete(values, key)
	}
	maps.Copy(values, p.values(given, fields))
}

func readUncustom(p *parser) table.Command {
	custom := pick(p, "thing of your own called", p.remainder("the name"), p.table.Campaign().Customs, customName)
	return table.RemoveCustom{Name: custom.Name}
}
