package formats

import (
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// dropInvalid takes out the values that their fields refuse. A choice that is not on offer stays, as it does
// when custom content is removed: the sheet points it out.
func (r *fileReader) dropInvalid(owner string, values model.Values, fields []rules.Field) {
	for _, field := range fields {
		value, given := values[field.Key]
		if !given || value == field.Default || (field.Kind == rules.ChoiceField && value.Text != "") {
			continue
		}
		if field.Kind == rules.ChoiceField && value == (model.Value{}) { // as a condition that was copied in the first release has
			delete(values, field.Key)
			continue
		}
		text := field.Format(value)
		if value.Text != "" {
			text = value.Text
		}
		parsed, err := field.Parse(text)
		switch numeric := field.Kind == rules.NumberField || field.Kind == rules.SwitchField; {
		case err != nil:
			r.warn("%s: %v. It is left out", owner, err)
			delete(values, field.Key)
		case numeric:
			values[field.Key] = parsed
		}
	}
}

func (r *fileReader) dropInvalidChoices(c *model.Character) {
	r.dropInvalid(c.Name, c.Choices, r.Set.FieldsOf(c))
	if len(c.Own) == 0 {
		return
	}
	kinds := r.Set.About().OwnKinds
	for _, entry := range c.Own {
		r.dropInvalid(c.Name+", "+entry.Name, entry.Values, fieldsOf(entry.Kind, kinds))
	}
}

func fieldsOf(kind string, templates []rules.Template) []rules.Field {
	if i := slices.IndexFunc(templates, func(t rules.Template) bool { return t.Kind == kind }); i >= 0 {
		return templates[i].Fields
	}
	return nil
}

// readRules keeps the house rules and custom content that these rules have a place for.
func (r *fileReader) readRules(b *model.Bundle) {
	about := r.Set.About()
	r.House, r.RemovedGear = model.Values{}, b.RemovedGear
	for _, key := range slices.Sorted(maps.Keys(b.House)) {
		i := slices.IndexFunc(about.HouseRules, func(rule rules.HouseRule) bool { return rule.Key == key })
		if i < 0 {
			r.warn("there is no house rule %q, so it is left out", key)
			continue
		}
		rule, text := about.HouseRules[i], b.House[key].Text
		if text == "" {
			text = rule.Format(b.House[key])
		}
		if value, err := rule.Parse(text); err != nil {
			r.warn("a house rule is left out: %v", err)
		} else {
			r.House[key] = value
		}
	}
	for _, custom := range b.Customs {
		fields := fieldsOf(custom.Kind, about.Templates)
		if fields == nil {
			r.warn("these rules have no custom %s, so %s is left out", custom.Kind, custom.Name)
			continue
		}
		r.dropInvalid(custom.Name, custom.Values, fields)
		r.Customs = append(r.Customs, custom)
	}
}
