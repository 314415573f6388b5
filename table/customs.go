package table

import (
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// SetCustom adds something of the GM's own to the rules, or changes the one of that name.
type SetCustom struct {
	Custom model.Custom
	// Was is the entry's old name, if it is being renamed. All that refers to it follows.
	Was string
}

// completeCustom tidies an entry's name, and fills in the defaults of its kind. unknown begins the error if there is no such kind.
func completeCustom(custom *model.Custom, kinds []rules.Template, unknown string) (err error) {
	if custom.Name, err = cleanName("the name", custom.Name); err != nil {
		return err
	}
	kind, found := lists.Find(kinds, func(t rules.Template) bool { return t.Kind == custom.Kind })
	if !found {
		return fmt.Errorf("%s %s", unknown, custom.Kind)
	}
	custom.Values = rules.WithDefaults(kind.Fields, custom.Values)
	return nil
}

func (c SetCustom) apply(d *draft) error {
	custom := c.Custom
	if err := completeCustom(&custom, d.table.rules.About().Templates, "these rules have no custom"); err != nil {
		return err
	}
	campaign := d.editCampaign()
	if c.Was != "" && c.Was != custom.Name {
		return d.renameCustom(c.Was, custom)
	}
	at := slices.IndexFunc(campaign.Customs, func(other model.Custom) bool { return match.Same(other.Name, custom.Name) })
	switch {
	case at >= 0 && campaign.Customs[at].Kind == custom.Kind:
		custom.Name = campaign.Customs[at].Name // characters refer to it by this spelling
		campaign.Customs[at] = custom
	case at >= 0 || d.table.inRules(custom):
		return errNameTaken(custom.Name)
	default:
		campaign.Customs = append(campaign.Customs, custom)
	}
	d.Label = fmt.Sprintf("Custom %s %s", custom.Kind, custom.Name)
	d.say(model.EditEntry, custom.Name, "is saved as a custom "+custom.Kind)
	return nil
}

func (d *draft) renameCustom(was string, custom model.Custom) error {
	customs := d.editCampaign().Customs
	at := slices.IndexFunc(customs, func(other model.Custom) bool { return other.Name == was && other.Kind == custom.Kind })
	if at < 0 {
		return fmt.Errorf("you have no custom %s called %s", custom.Kind, was)
	}
	if !match.Same(was, custom.Name) && d.table.inRules(custom) {
		return errNameTaken(custom.Name)
	}
	customs[at] = custom
	d.Label = fmt.Sprintf("Rename %s to %s", was, custom.Name)
	d.say(model.EditEntry, was, "is renamed "+custom.Name)
	return d.followRename(custom.Kind, was, custom.Name)
}

func errNameTaken(name string) error {
	return fmt.Errorf("the rules already have something called %s. Choose another name", name)
}

// inRules reports whether a name is taken by an entry of a catalog, a choice on a sheet or an action.
// Frames and parts are apart from what people have, so that gear can be called Hyperdrive.
func (t *Table) inRules(custom model.Custom) bool {
	named := func(names []string) bool {
		return slices.ContainsFunc(names, func(other string) bool { return match.Same(other, custom.Name) })
	}
	if custom.Kind == rules.KeyFrame || custom.Kind == rules.KindPart {
		return slices.ContainsFunc(lists.Map(slices.Concat(t.rules.Catalog(rules.VehicleFrames), t.rules.Catalog(rules.VehicleParts)), rules.Option.Names), named)
	}
	options := slices.Concat(t.rules.Catalog(rules.Gear), t.rules.Catalog(rules.Learnable), t.rules.Catalog(rules.Conditions))
	for _, field := range t.rules.Fields() {
		options = append(options, field.Options...)
	}
	options = slices.DeleteFunc(options, func(o rules.Option) bool { return o.House })
	actions := t.rules.Actions(&rules.Situation{}, &rules.Figure{Character: &model.Character{}})
	return slices.ContainsFunc(slices.Concat(lists.Map(options, rules.Option.Names), lists.Map(actions, rules.Action.Names)), named)
}

// RemoveCustom takes something of the GM's own out of the rules. Characters who have it keep it, without effect.
type RemoveCustom struct{ Name string }

func (c RemoveCustom) apply(d *draft) error {
	campaign := d.editCampaign()
	at := slices.IndexFunc(campaign.Customs, func(custom model.Custom) bool { return custom.Name == c.Name })
	if at < 0 {
		return fmt.Errorf("%s is not something of your own", c.Name)
	}
	campaign.Customs = slices.Delete(campaign.Customs, at, at+1)
	if d.table.isGear(c.Name) && !slices.Contains(campaign.RemovedGear, c.Name) {
		campaign.RemovedGear = append(campaign.RemovedGear, c.Name)
	}
	d.Label = "Remove " + c.Name
	d.say(model.EditEntry, c.Name, "is taken out of the rules")
	return nil
}

func (t *Table) isGear(name string) bool { return listed(t.rules.Catalog(rules.Gear), name) }

// missingGear returns those of the names that the rules lack, and that any of the characters carries or has in a stat line.
func (t *Table) missingGear(names []string, cast ...*model.Character) []string {
	if len(names) == 0 {
		return nil
	}
	held := map[string]bool{}
	for _, c := range cast {
		for _, item := range c.Gear {
			held[item.Name] = true
		}
		for _, field := range t.rules.Fields() {
			if field.Kind == rules.TextField && len(field.Options) > 0 && c.Choices.Has(field.Key) {
				held[c.Choices.Text(field.Key)] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !held[name] || t.isGear(name) })
}
